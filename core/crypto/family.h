// All that differs between kinds of signature on the host. A new family is a folder here and a line in family.cpp.
#pragma once

#include "crypto/diagnosis.h"

namespace sigmill {

/// What attempts must share to go to an engine in one call. Key, bit length, exponent, hash and salt may differ.
struct Shape {
    /// The size that engines are built for, or 0 for a key that only OpenSSL takes.
    unsigned sizeClass = 0;
    Scheme scheme = Scheme::Pkcs1;

    Family family() const { return familyOf(scheme); }
    /// For a curve's shape with a size class, which is the curve's bits.
    Curve curve() const {
        return scheme == Scheme::Eddsa ? Curve::Ed25519 : sizeClass == 384 ? Curve::P384 : Curve::P256;
    }
    auto operator<=>(const Shape&) const = default;
};

/// Verifies under one key with OpenSSL alone. Not thread-safe.
class OpenSslVerifier {
public:
    virtual ~OpenSslVerifier() = default;
    /// Takes an attempt as a Batch holds it.
    virtual bool accepts(const Algorithm& algorithm, ByteView signature, ByteView payload) = 0;
};

/// An attempt whose verdict is known from how it was made.
struct KnownAnswer {
    KeyRef key;
    Algorithm algorithm;
    Bytes signature;
    Bytes payload;
    bool valid = false;
};

/// What a reader knows of how a signature is written.
enum class SignatureForm : std::uint8_t {
    /// At the key's own length.
    Fixed,
    /// As a number, whose leading zeros mean nothing.
    Number,
    /// ECDSA's SEQUENCE of r and s.
    Der,
    /// Fixed if it has that length, and otherwise DER.
    FixedOrDer,
};

/// One row of the table of signature families.
struct SignatureFamily {
    unsigned (*sizeClass)(const PublicKey& key);
    /// Brings `signature` to the key's `signatureSize`, in `scratch` if it has to change, or says why it cannot be.
    Reason (*normalise)(const PublicKey& key, Scheme scheme, SignatureForm form, ByteView& signature, Bytes& scratch);
    /// The key must outlive the result.
    std::unique_ptr<OpenSslVerifier> (*openSslVerifier)(const PublicKey& key);
    /// Sixteen under one key and one algorithm. Even ones are valid, and odd ones invalid.
    std::vector<KnownAnswer> (*canaries)(Shape shape);
    /// Cases that reach the rare paths of the arithmetic. With `fullLength`, each key fills its size class.
    std::vector<KnownAnswer> (*selfTest)(Shape shape, bool fullLength);
    /// Refines `mismatch`, `signature-length` and `signature-range`. Thread-safe.
    Diagnosis (*diagnose)(const DiagnosisInput& input);
};

const SignatureFamily& familyRow(Family family);

inline Shape shapeOf(const PublicKey& key, Scheme scheme) {
    return {familyRow(key.family()).sizeClass(key), scheme};
}
/// For one of `fastCurves`.
constexpr Shape shapeOf(Curve curve) {
    return {factsOf(curve).bits, factsOf(curve).scheme};
}
inline Diagnosis diagnose(const DiagnosisInput& input) {
    return familyRow(input.key.family()).diagnose(input);
}

constexpr std::string_view familyTitle(Family family) {
    return family == Family::Rsa ? "RSA" : family == Family::Ecdsa ? "ECDSA" : "EdDSA";
}

} // namespace sigmill
