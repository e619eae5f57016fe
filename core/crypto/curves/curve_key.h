#pragma once

#include "crypto/bad_key.h"
#include "crypto/curves/curve.h"

namespace sigmill {

/// An ECDSA or EdDSA public key: a point of its curve that is neither at infinity nor of small order.
class CurveKey {
public:
    /// For ECDSA, x and y or one of SEC 1's forms; for EdDSA, RFC 8032's canonical encoding. Throws BadKey.
    CurveKey(Curve on, ByteView encoding);

    Curve curve;

    /// For ECDSA x and then y, big-endian at the field's length. For EdDSA, RFC 8032's encoding.
    ByteView point() const { return numbers().subspan(1); }
    /// The curve's number, and the point.
    ByteView numbers() const { return numbers_; }
    /// The DER SubjectPublicKeyInfo, with the point uncompressed.
    Bytes spki() const;
    /// For a signature of the curve's length: 0 < r, s < n for ECDSA, and S < L for EdDSA.
    bool isInRange(ByteView signature) const;

    bool operator==(const CurveKey& other) const { return numbers_ == other.numbers_; }

private:
    Bytes numbers_;
    /// The generator's order, big-endian.
    ByteView order_;
};

} // namespace sigmill
