#pragma once

#include "crypto/algorithm.h"

namespace sigmill {

/// The numbers are part of the pack format.
enum class Curve : std::uint8_t { P256, P384, P521, Secp256k1, Ed25519, Ed448 };
inline constexpr std::array allCurves{Curve::P256,      Curve::P384,    Curve::P521,
                                      Curve::Secp256k1, Curve::Ed25519, Curve::Ed448};
/// Those that engines other than OpenSSL take.
inline constexpr std::array fastCurves{Curve::P256, Curve::P384, Curve::Ed25519};

struct CurveFacts {
    /// As options spell it: "p256".
    std::string_view name;
    /// As the standards spell it: "P-256".
    std::string_view title;
    Scheme scheme;
    /// Of the field's prime.
    unsigned bits;
    /// The bytes of a coordinate or a scalar, and so of half a signature.
    std::size_t size;
    /// The hash that goes with it in JOSE, DNSSEC and SSH. EdDSA does its own hashing, and leaves the default.
    Hash usualHash;
    /// The content of its OBJECT IDENTIFIER (RFC 5480, 2.1.1.1; RFC 8410, 3).
    std::string_view oid;
};

inline constexpr std::array<CurveFacts, allCurves.size()> curveFacts{{
    {"p256", "P-256", Scheme::Ecdsa, 256, 32, Hash::Sha256, "\x2a\x86\x48\xce\x3d\x03\x01\x07"},
    {"p384", "P-384", Scheme::Ecdsa, 384, 48, Hash::Sha384, {"\x2b\x81\x04\x00\x22", 5}},
    {"p521", "P-521", Scheme::Ecdsa, 521, 66, Hash::Sha512, {"\x2b\x81\x04\x00\x23", 5}},
    {"secp256k1", "secp256k1", Scheme::Ecdsa, 256, 32, Hash::Sha256, {"\x2b\x81\x04\x00\x0a", 5}},
    {"ed25519", "Ed25519", Scheme::Eddsa, 255, 32, Hash::Sha256, "\x2b\x65\x70"},
    {"ed448", "Ed448", Scheme::Eddsa, 448, 57, Hash::Sha256, "\x2b\x65\x71"},
}};

constexpr const CurveFacts& factsOf(Curve curve) {
    return curveFacts[static_cast<std::size_t>(curve)];
}

constexpr std::string_view name(Curve curve) {
    return factsOf(curve).name;
}
constexpr std::string_view title(Curve curve) {
    return factsOf(curve).title;
}

/// The curve's scheme with its usual hash.
constexpr Algorithm usualAlgorithm(Curve curve) {
    const CurveFacts facts = factsOf(curve);
    return {facts.scheme, facts.usualHash, facts.usualHash};
}

} // namespace sigmill
