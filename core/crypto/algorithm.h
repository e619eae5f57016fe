#pragma once

#include "crypto/hash.h"

#include <string>

namespace sigmill {

enum class Family : std::uint8_t { Rsa, Ecdsa, Eddsa };
inline constexpr std::array allFamilies{Family::Rsa, Family::Ecdsa, Family::Eddsa};

std::string_view name(Family family);
std::optional<Family> parseFamily(std::string_view text);

/// The numbers are part of the kernels' interface and of the pack format.
enum class Scheme : std::uint8_t { Pkcs1, Pss, Raw, Fdh, Ecdsa, Eddsa };
inline constexpr std::array rsaSchemes{Scheme::Pkcs1, Scheme::Pss, Scheme::Raw, Scheme::Fdh};
inline constexpr std::array everyScheme{Scheme::Pkcs1, Scheme::Pss,   Scheme::Raw,
                                        Scheme::Fdh,   Scheme::Ecdsa, Scheme::Eddsa};

constexpr Family familyOf(Scheme scheme) {
    return scheme == Scheme::Ecdsa ? Family::Ecdsa : scheme == Scheme::Eddsa ? Family::Eddsa : Family::Rsa;
}
/// Whether it signs a hash of the message, so that a digest can stand for that.
constexpr bool signsHash(Scheme scheme) {
    return scheme == Scheme::Pkcs1 || scheme == Scheme::Pss || scheme == Scheme::Ecdsa;
}

std::string_view name(Scheme scheme);
std::optional<Scheme> parseScheme(std::string_view text);

/// A PSS salt length: a number of bytes, or one of the three rules below.
using Salt = std::int16_t;
inline constexpr Salt saltAuto = -1;
inline constexpr Salt saltDigest = -2;
inline constexpr Salt saltMax = -3;

/// Takes "auto", "digest", "max" or a number.
std::optional<Salt> parseSalt(std::string_view text);
std::string saltName(Salt salt);

/// How a signature is to be read. Only PSS uses `mgf1` and `salt`; `raw`, `fdh` and `eddsa` do not use `hash` either.
struct Algorithm {
    Scheme scheme = Scheme::Pkcs1;
    Hash hash = Hash::Sha256;
    Hash mgf1 = Hash::Sha256;
    Salt salt = saltAuto;
    bool operator==(const Algorithm&) const = default;
};

/// The parts of an algorithm that an option, a record or a key names. The rest is open.
struct AlgorithmChoice {
    std::optional<Scheme> scheme;
    std::optional<Hash> hash;
    std::optional<Hash> mgf1;
    std::optional<Salt> salt;
    bool operator==(const AlgorithmChoice&) const = default;
};

/// The salt length in bytes that `algorithm` demands under a modulus of `bits`, or none for `saltAuto`.
/// It is negative where `saltMax` meets a modulus too short for the hash.
std::optional<int> demandedSalt(const Algorithm& algorithm, unsigned bits);

} // namespace sigmill
