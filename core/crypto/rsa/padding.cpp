#include "crypto/rsa/padding.h"

#include "crypto/rsa/fdh.h"

#include <algorithm>
#include <functional>

namespace sigmill {
namespace {

using BlockBuffer = std::array<std::uint8_t, maxBlockSize>;
constexpr std::uint8_t pssTrailer = 0xbc;

/// Where the parts of a PSS block lie: an optional zero byte, the masked data, the hash H, the trailer.
struct PssLayout {
    /// 1 where the encoding, which has one bit less than the modulus, is a whole byte shorter.
    std::size_t start;
    std::size_t dataSize;
    /// The bits of the first data byte that belong to the encoding.
    std::uint8_t firstByteMask;
};

std::optional<PssLayout> pssLayout(const RsaKey& key, Hash hash) {
    const std::size_t encodedBits = key.bits() - 1;
    const std::size_t encodedSize = (encodedBits + 7) / 8;
    if (encodedSize < digestSize(hash) + 2)
        return std::nullopt;
    return PssLayout{key.size() - encodedSize, encodedSize - digestSize(hash) - 1,
                     static_cast<std::uint8_t>(0xff >> (8 * encodedSize - encodedBits))};
}

/// RFC 8017, B.2.1. No block is long enough to need more than the counter's last byte.
void applyMgf1(Hash hash, ByteView seed, ByteSpan data) {
    static_assert(maxBlockSize / digestSize(Hash::Sha1) < 256);
    std::array<std::uint8_t, maxDigestSize + 4> input{};
    std::ranges::copy(seed, input.begin());
    for (; !data.empty(); ++input[seed.size() + 3]) {
        const Digest mask = digestOf(hash, ByteView(input).first(seed.size() + 4));
        const ByteSpan piece = data.first(std::min(mask.size, data.size()));
        std::transform(piece.begin(), piece.end(), mask.bytes.begin(), piece.begin(), std::bit_xor<std::uint8_t>());
        data = data.subspan(piece.size());
    }
}

/// RFC 8017, 9.1.1, steps 5 and 6. The caller has fitted the digest and the salt into a block.
Digest pssHash(Hash hash, ByteView digest, ByteView salt) {
    std::array<std::uint8_t, 8 + maxBlockSize> input;
    auto* end = std::fill_n(input.data(), 8, 0);
    end = std::ranges::copy(digest, end).out;
    end = std::ranges::copy(salt, end).out;
    return digestOf(hash, {input.data(), end});
}

/// RFC 8017, 9.1.2, steps 3 to 11. The salt lies in `buffer`.
std::optional<ByteView> recoverPssSalt(const RsaKey& key, const Algorithm& algorithm, ByteView block,
                                       BlockBuffer& buffer) {
    const auto layout = pssLayout(key, algorithm.hash);
    if (!layout || block.back() != pssTrailer || (layout->start == 1 && block.front() != 0) ||
        block[layout->start] > layout->firstByteMask)
        return std::nullopt;
    const ByteSpan data = ByteSpan(buffer).first(layout->dataSize);
    copyBytes(block.subspan(layout->start, data.size()), data.data());
    applyMgf1(algorithm.mgf1, block.subspan(layout->start + data.size(), digestSize(algorithm.hash)), data);
    data.front() &= layout->firstByteMask;
    const ByteView rest = withoutLeadingZeros(data);
    if (rest.empty() || rest.front() != 1)
        return std::nullopt;
    return rest.subspan(1);
}

bool pssMatches(const RsaKey& key, const Algorithm& algorithm, ByteView block, ByteView digest) {
    BlockBuffer buffer;
    const auto salt = recoverPssSalt(key, algorithm, block, buffer);
    if (!salt || digest.size() != digestSize(algorithm.hash))
        return false;
    const auto saltSize = static_cast<int>(salt->size());
    return demandedSalt(algorithm, key.bits()).value_or(saltSize) == saltSize &&
           asText(pssHash(algorithm.hash, digest, *salt).view()) ==
               asText(block.last(digest.size() + 1).first(digest.size()));
}

} // namespace

bool encodePkcs1(ByteView prefix, ByteView digest, ByteSpan block) {
    const std::size_t payloadSize = prefix.size() + digest.size();
    if (block.size() < payloadSize + 11)
        return false;
    block[0] = 0;
    block[1] = 1;
    auto* next = std::fill_n(&block[2], block.size() - payloadSize - 3, std::uint8_t{0xff});
    *next++ = 0;
    std::ranges::copy(digest, std::ranges::copy(prefix, next).out);
    return true;
}

bool encodePss(const RsaKey& key, const Algorithm& algorithm, ByteView digest, ByteView salt, ByteSpan block) {
    const auto layout = pssLayout(key, algorithm.hash);
    if (!layout || salt.size() >= layout->dataSize)
        return false;
    std::ranges::fill(block, 0);
    const ByteSpan data = block.subspan(layout->start, layout->dataSize);
    data[data.size() - salt.size() - 1] = 1;
    std::ranges::copy(salt, data.last(salt.size()).begin());
    const Digest hash = pssHash(algorithm.hash, digest, salt);
    applyMgf1(algorithm.mgf1, hash.view(), data);
    data.front() &= layout->firstByteMask;
    std::ranges::copy(hash.view(), block.last(hash.size + 1).begin());
    block.back() = pssTrailer;
    return true;
}

std::optional<std::size_t> pssSaltLength(const RsaKey& key, const Algorithm& algorithm, ByteView block) {
    BlockBuffer buffer;
    const auto salt = recoverPssSalt(key, algorithm, block, buffer);
    return salt ? std::optional(salt->size()) : std::nullopt;
}

bool blockMatches(const RsaKey& key, const Algorithm& algorithm, ByteView block, ByteView digest) {
    BlockBuffer buffer;
    const ByteSpan expected = ByteSpan(buffer).first(key.size());
    switch (algorithm.scheme) {
    case Scheme::Pkcs1:
        return encodePkcs1(digestInfoPrefix(algorithm.hash), digest, expected) && asText(block) == asText(expected);
    case Scheme::Pss:
        return pssMatches(key, algorithm, block, digest);
    case Scheme::Raw:
        return asText(block) == asText(digest);
    case Scheme::Fdh:
        expandFdh(key, digest, expected);
        return asText(block) == asText(expected);
    default:
        return false;
    }
}

} // namespace sigmill
