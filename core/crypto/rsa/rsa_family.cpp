#include "crypto/rsa/rsa_family.h"

#include "crypto/rsa/test_key.h"

#include <algorithm>

namespace sigmill {
namespace {

unsigned rsaSizeClass(const PublicKey& key) {
    const auto* fitting = std::ranges::lower_bound(sizeClasses, key.bits());
    return fitting != sizeClasses.end() && key.rsa().shortExponent() != 0 ? *fitting : 0;
}

Reason normaliseRsa(const PublicKey& key, Scheme scheme, SignatureForm form, ByteView& signature, Bytes& scratch) {
    if (signature.size() == key.signatureSize())
        return Reason::None;
    // RFC 8017, 8.1.2 and 8.2.2, step 1.
    if (form != SignatureForm::Number)
        return Reason::SignatureLength;
    signature = withoutLeadingZeros(signature);
    if (signature.size() > key.signatureSize())
        return signsHash(scheme) ? Reason::SignatureLength : Reason::SignatureRange;
    scratch.assign(key.signatureSize(), 0);
    copyBytes(signature, scratch.data() + (scratch.size() - signature.size()));
    signature = scratch;
    return Reason::None;
}

/// Adds valid attempts, each followed by one with a bit changed: in the digest, or in the block that was signed.
void addPairs(std::vector<KnownAnswer>& known, const TestKey& signer, const Algorithm& algorithm, int pairs) {
    std::mt19937_64 random(signer.key()->bits() + known.size());
    const auto changeBit = [&](Bytes& bytes) {
        // The top two bytes stay, which keeps a number below the modulus.
        bytes[2 + random() % (bytes.size() - 2)] ^= static_cast<std::uint8_t>(1U << random() % 8);
    };
    for (int pair = 0; pair < pairs; ++pair) {
        Bytes digest = randomNumber(payloadSize(algorithm, *signer.key()), random);
        Bytes signature = signer.sign(algorithm, digest, random);
        known.push_back({signer.key(), algorithm, signature, digest, true});
        if (pair % 2 == 0) {
            changeBit(digest);
        } else {
            Bytes block = recoverBlock(signer.key()->rsa(), signature);
            changeBit(block);
            signature = signer.signBlock(block);
        }
        known.push_back({signer.key(), algorithm, signature, digest, false});
    }
}

std::vector<KnownAnswer> rsaCanaries(Shape shape) {
    std::vector<KnownAnswer> known;
    addPairs(known, TestKey(shape.sizeClass, 65537, 1), {.scheme = shape.scheme}, 8);
    return known;
}

std::vector<KnownAnswer> rsaSelfTest(Shape shape, bool fullLength) {
    std::vector<KnownAnswer> known;
    // Some drivers cut long loops short, which only the longest exponent at the full length shows.
    addPairs(known, TestKey(shape.sizeClass, UINT64_MAX - 58, 2), {.scheme = shape.scheme}, 2);
    const TestKey shorter(shape.sizeClass - (fullLength ? 7 : 71), 3, 3);
    for (const Hash hash : allHashes)
        if (signsHash(shape.scheme) || hash == Hash::Sha256)
            addPairs(known, shorter, {shape.scheme, hash, hash, saltMax}, 2);
    return known;
}

} // namespace

Bytes randomNumber(std::size_t size, std::mt19937_64& random) {
    Bytes number(size);
    std::generate(number.begin() + 1, number.end(), [&] { return static_cast<std::uint8_t>(random()); });
    return number;
}

const SignatureFamily rsaFamily{rsaSizeClass, normaliseRsa, makeRsaVerifier, rsaCanaries, rsaSelfTest, diagnoseRsa};

} // namespace sigmill
