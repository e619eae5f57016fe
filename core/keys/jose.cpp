#include "keys/jose.h"

#include <fmt/format.h>

#include <algorithm>

namespace sigmill {
namespace {

struct JoseName {
    std::string_view alg;
    AlgorithmChoice algorithm;
    std::optional<Curve> curve;
};

constexpr std::array joseNames{
    JoseName{"RS256", {Scheme::Pkcs1, Hash::Sha256}},
    JoseName{"RS384", {Scheme::Pkcs1, Hash::Sha384}},
    JoseName{"RS512", {Scheme::Pkcs1, Hash::Sha512}},
    JoseName{"PS256", {Scheme::Pss, Hash::Sha256, Hash::Sha256, saltDigest}},
    JoseName{"PS384", {Scheme::Pss, Hash::Sha384, Hash::Sha384, saltDigest}},
    JoseName{"PS512", {Scheme::Pss, Hash::Sha512, Hash::Sha512, saltDigest}},
    JoseName{"ES256", {Scheme::Ecdsa, Hash::Sha256}, Curve::P256},
    JoseName{"ES384", {Scheme::Ecdsa, Hash::Sha384}, Curve::P384},
    JoseName{"ES512", {Scheme::Ecdsa, Hash::Sha512}, Curve::P521},
    JoseName{"ES256K", {Scheme::Ecdsa, Hash::Sha256}, Curve::Secp256k1},
    JoseName{"EdDSA", {Scheme::Eddsa}},
    JoseName{"Ed25519", {Scheme::Eddsa}, Curve::Ed25519},
    JoseName{"Ed448", {Scheme::Eddsa}, Curve::Ed448},
};

/// The required members in the order of their names, without white space (RFC 7638, 3.2).
std::string canonicalJwk(const PublicKey& key) {
    if (key.family() == Family::Rsa)
        return fmt::format(R"({{"e":"{}","kty":"RSA","n":"{}"}})", toBase64Url(key.rsa().exponent()),
                           toBase64Url(key.rsa().modulus()));
    const std::string_view curve = key.title();
    const ByteView point = key.curve().point();
    if (key.family() == Family::Eddsa)
        return fmt::format(R"({{"crv":"{}","kty":"OKP","x":"{}"}})", curve, toBase64Url(point));
    return fmt::format(R"({{"crv":"{}","kty":"EC","x":"{}","y":"{}"}})", curve,
                       toBase64Url(point.first(point.size() / 2)), toBase64Url(point.last(point.size() / 2)));
}

} // namespace

std::optional<AlgorithmChoice> joseAlgorithm(std::string_view alg) {
    const auto* known = std::ranges::find(joseNames, alg, &JoseName::alg);
    return known == joseNames.end() ? std::nullopt : std::optional(known->algorithm);
}

std::optional<Curve> joseCurve(std::string_view alg) {
    const auto* known = std::ranges::find(joseNames, alg, &JoseName::alg);
    return known == joseNames.end() ? std::nullopt : known->curve;
}

std::string jwkThumbprint(const PublicKey& key) {
    return toBase64Url(digestOf(Hash::Sha256, asBytes(canonicalJwk(key))).view());
}

} // namespace sigmill
