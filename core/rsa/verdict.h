#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace sigmill {

enum class Verdict : std::uint8_t { Valid, Invalid, Error, Skipped };
inline constexpr std::size_t verdictCount = 4;

/// Why a record is not valid. Each reason belongs to one verdict. Packs store the numbers, so new ones go at the end.
enum class Reason : std::uint8_t {
    None,
    Mismatch,
    SignatureLength,
    SignatureRange,
    KeyRestriction,
    Malformed,
    UnknownKey,
    BadKey,
    Unsupported,
    TooLarge,
    NotRsa,
    // What a diagnosis makes of an invalid record.
    MessageChanged,
    WrongKey,
    OtherKey,
    OtherHash,
    OtherScheme,
    SaltLength,
    Mgf1Hash,
    NoDigestInfo,
    DigestInfoNull,
    HashedTwice,
    LineEnding,
    ByteReversed,
    LeadingZero,
};
inline constexpr std::size_t reasonCount = static_cast<std::size_t>(Reason::LeadingZero) + 1;

constexpr Verdict verdictOf(Reason reason) {
    if (reason == Reason::None)
        return Verdict::Valid;
    if (reason == Reason::NotRsa)
        return Verdict::Skipped;
    return reason >= Reason::Malformed && reason <= Reason::TooLarge ? Verdict::Error : Verdict::Invalid;
}

std::string_view name(Verdict verdict);
/// Empty for `Reason::None`.
std::string_view name(Reason reason);
std::optional<Verdict> parseVerdict(std::string_view text);

} // namespace sigmill
