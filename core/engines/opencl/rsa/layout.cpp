#include "engines/opencl/rsa/layout.h"

#include "crypto/rsa/padding.h"

namespace sigmill::opencl {
namespace {

/// The PKCS#1 block with a digest of zeros, lowest word first. False if the modulus is too short for one.
bool writeFrame(const Kind& kind, std::span<std::uint32_t> frame) {
    const Hash hash = kind.algorithm.hash;
    Bytes block((kind.bits + 7) / 8);
    if (!encodePkcs1(digestInfoPrefix(hash), Bytes(digestSize(hash)), block))
        return false;
    for (std::size_t byte = 0; byte < block.size(); ++byte)
        frame[byte / 4] |= std::uint32_t{block[block.size() - 1 - byte]} << 8 * (byte % 4);
    return true;
}

/// RFC 8017, 9.1.2, step 3.
bool hasRoomForPss(const Kind& kind, std::optional<int> salt) {
    const auto needed = digestSize(kind.algorithm.hash) + 2;
    return salt.value_or(0) >= 0 && (kind.bits + 6) / 8 >= needed + static_cast<std::size_t>(salt.value_or(0));
}

} // namespace

std::size_t digestWords(const Kind& kind, std::size_t words) {
    if (kind.algorithm.scheme == Scheme::Raw)
        return words;
    return (kind.algorithm.scheme == Scheme::Fdh ? maxDigestSize : digestSize(kind.algorithm.hash)) / 4;
}

void writeKind(const Kind& kind, std::span<std::uint32_t> out) {
    const Algorithm& algorithm = kind.algorithm;
    const auto frame = out.subspan(kindFieldWords);
    std::ranges::fill(frame, 0);
    const auto salt = demandedSalt(algorithm, kind.bits);
    const bool impossible = (algorithm.scheme == Scheme::Pkcs1 && !writeFrame(kind, frame)) ||
                            (algorithm.scheme == Scheme::Pss && !hasRoomForPss(kind, salt));
    const std::array<std::uint32_t, kindFieldWords> fields{static_cast<std::uint32_t>(kind.exponent),
                                                           static_cast<std::uint32_t>(kind.exponent >> 32),
                                                           kind.bits,
                                                           static_cast<std::uint32_t>(digestWords(kind, frame.size())),
                                                           static_cast<std::uint32_t>(algorithm.hash),
                                                           static_cast<std::uint32_t>(algorithm.mgf1),
                                                           static_cast<std::uint32_t>(salt.value_or(-1)),
                                                           impossible ? 1U : 0U};
    std::ranges::copy(fields, out.begin());
}

} // namespace sigmill::opencl
