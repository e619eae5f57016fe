#pragma once

#include "base/encoding.h"
#include "crypto/curves/curve_key.h"
#include "crypto/rsa/rsa_key.h"

#include <memory>
#include <variant>

namespace sigmill {

/// A key of any signature family, checked when it was made. Names and restrictions belong to the key set that holds it.
class PublicKey {
public:
    explicit PublicKey(RsaKey key) : key_(std::move(key)), bits_(rsa().bits()), signatureSize_(rsa().size()) {}
    explicit PublicKey(CurveKey key)
        : key_(std::move(key)), family_(familyOf(factsOf(curve().curve).scheme)), bits_(factsOf(curve().curve).bits),
          signatureSize_(2 * factsOf(curve().curve).size) {}

    Family family() const { return family_; }
    /// These throw for a key of another family.
    const RsaKey& rsa() const { return std::get<RsaKey>(key_); }
    const CurveKey& curve() const { return std::get<CurveKey>(key_); }
    /// "RSA", or the curve's title.
    std::string_view title() const { return family_ == Family::Rsa ? "RSA" : sigmill::title(curve().curve); }

    unsigned bits() const { return bits_; }
    /// The length of a signature in the form that engines take.
    std::size_t signatureSize() const { return signatureSize_; }
    /// Whether the numbers in such a signature are within their bounds.
    bool isInRange(ByteView signature) const {
        return family_ == Family::Rsa ? rsa().isInRange(signature) : curve().isInRange(signature);
    }

    /// What tells it from the other keys of its family and size.
    ByteView numbers() const {
        return std::visit([](const auto& key) { return key.numbers(); }, key_);
    }
    /// The DER SubjectPublicKeyInfo.
    Bytes spki() const {
        return std::visit([](const auto& key) { return key.spki(); }, key_);
    }
    /// The hex SHA-256 of `spki()`.
    std::string fingerprint() const { return toHex(digestOf(Hash::Sha256, spki()).view()); }

    bool operator==(const PublicKey&) const = default;

private:
    std::variant<RsaKey, CurveKey> key_;
    Family family_ = Family::Rsa;
    unsigned bits_;
    std::size_t signatureSize_;
};

using KeyRef = std::shared_ptr<const PublicKey>;

/// The length of what an attempt is verified against. That is the message's hash for `pkcs1`, `pss` and `ecdsa`, the
/// message as a number of the modulus' length for `raw`, and the pseudo-random key HMAC-SHA512(K, message) for `fdh`.
/// For `eddsa` it is the whole message, and this is only a length that suits tests.
inline std::size_t payloadSize(const Algorithm& algorithm, const PublicKey& key) {
    if (algorithm.scheme == Scheme::Raw)
        return key.signatureSize();
    return algorithm.scheme == Scheme::Fdh ? maxDigestSize : digestSize(algorithm.hash);
}

/// Throws BadKey.
KeyRef makeRsaKey(ByteView modulus, const auto& exponent) {
    return std::make_shared<const PublicKey>(RsaKey(modulus, exponent));
}

inline KeyRef makeCurveKey(Curve curve, ByteView encoding) {
    return std::make_shared<const PublicKey>(CurveKey(curve, encoding));
}

/// A key as packs store it: the modulus and the exponent, or a curve key's `numbers` and nothing.
inline std::array<ByteView, 2> storedParts(const PublicKey& key) {
    if (key.family() == Family::Rsa)
        return {key.rsa().modulus(), key.rsa().exponent()};
    return {key.numbers(), {}};
}

/// Throws BadKey.
inline KeyRef keyFromStoredParts(ByteView first, ByteView second) {
    if (second.empty() && !first.empty() && first[0] < allCurves.size())
        return makeCurveKey(allCurves[first[0]], first.subspan(1));
    return makeRsaKey(first, second);
}

} // namespace sigmill
