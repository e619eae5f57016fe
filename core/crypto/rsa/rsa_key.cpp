#include "crypto/rsa/rsa_key.h"

#include "crypto/bignum.h"
#include "crypto/der_writing.h"

#include <algorithm>
#include <bit>

namespace sigmill {
namespace {

/// OpenSSL takes exponents of more than 64 bits only under moduli up to this length.
constexpr unsigned maxBitsForLongExponent = 3072;

std::array<std::uint8_t, 8> exponentBytes(std::uint64_t exponent) {
    std::array<std::uint8_t, 8> bytes{};
    for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte, exponent >>= 8)
        *byte = static_cast<std::uint8_t>(exponent);
    return bytes;
}

unsigned checkedModulusBits(ByteView modulus) {
    const std::size_t bits =
        modulus.empty() ? 0 : modulus.size() * 8 - static_cast<std::size_t>(std::countl_zero(modulus.front()));
    if (bits < RsaKey::minBits || bits > RsaKey::maxBits)
        throw BadKey(Note(PHRASE("core", "The modulus' length in bits is %1, outside the range from %2 to %3."), bits,
                          RsaKey::minBits, RsaKey::maxBits));
    if (modulus.back() % 2 == 0)
        throw BadKey(Note(PHRASE("core", "The modulus is even, so this is no RSA key.")));
    return static_cast<unsigned>(bits);
}

void checkExponent(ByteView exponent, ByteView modulus, unsigned bits) {
    if (exponent.empty() || exponent.back() % 2 == 0 || (exponent.size() == 1 && exponent.front() == 1))
        throw BadKey(Note(PHRASE("core", "The exponent must be odd and at least 3.")));
    if (exponent.size() > sizeof(std::uint64_t) && bits > maxBitsForLongExponent)
        throw BadKey(Note(PHRASE("core", "Under a modulus of more than %1 bits, the exponent must fit in 64 bits."),
                          maxBitsForLongExponent));
    if (exponent.size() > modulus.size() ||
        (exponent.size() == modulus.size() && !std::ranges::lexicographical_compare(exponent, modulus)))
        throw BadKey(Note(PHRASE("core", "The exponent is not below the modulus. The two may have been swapped.")));
}

} // namespace

RsaKey::RsaKey(ByteView modulus, ByteView exponent) {
    modulus = withoutLeadingZeros(modulus);
    exponent = withoutLeadingZeros(exponent);
    bits_ = checkedModulusBits(modulus);
    checkExponent(exponent, modulus, bits_);
    numbers_.resize(modulus.size() + exponent.size());
    copyBytes(exponent, copyBytes(modulus, numbers_.data()));
    if (exponent.size() <= sizeof shortExponent_)
        for (const std::uint8_t byte : exponent)
            shortExponent_ = shortExponent_ << 8 | byte;
}

RsaKey::RsaKey(ByteView modulus, std::uint64_t exponent) : RsaKey(modulus, exponentBytes(exponent)) {}

Bytes RsaKey::spki() const {
    static constexpr std::array<std::uint8_t, 15> rsaEncryption{0x30, 0x0d, 0x06, 0x09, 0x2a, 0x86, 0x48, 0x86,
                                                                0xf7, 0x0d, 0x01, 0x01, 0x01, 0x05, 0x00};
    static constexpr std::array<std::uint8_t, 1> zero{};
    const Bytes publicKey = derElement(0x30, derInteger(modulus()), derInteger(exponent()));
    return derElement(0x30, rsaEncryption, derElement(0x03, zero, publicKey));
}

Bytes recoverBlock(const RsaKey& key, ByteView signature) {
    BigNum block;
    requireOpenSsl(
        BN_mod_exp(block, BigNum(signature), BigNum(key.exponent()), BigNum(key.modulus()), bigNumContext()) == 1);
    return block.bytes(key.size());
}

} // namespace sigmill
