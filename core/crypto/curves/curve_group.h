#pragma once

#include "crypto/curves/curve.h"
#include "crypto/curves/prime_field.h"

namespace sigmill {

/// An affine point. A Weierstrass curve's point at infinity has the flag and no coordinates.
struct CurvePoint {
    BigNum x;
    BigNum y;
    bool atInfinity = false;
};

/// A curve's points on OpenSSL's numbers. It shares nothing with the engines' arithmetic, so it can check their tables
/// and make their test cases. A multiplication takes up to 2 ms. Thread-safe.
class CurveGroup {
public:
    virtual ~CurveGroup() = default;

    /// The coordinates' field, and the scalars modulo the generator's order.
    const PrimeField& field() const { return field_; }
    const PrimeField& scalars() const { return scalars_; }

    /// That order, big-endian at the curve's length.
    ByteView order() const { return order_; }

    virtual CurvePoint generator() const = 0;
    virtual CurvePoint add(const CurvePoint& a, const CurvePoint& b) const = 0;
    /// The scalar is not reduced, which matters for a point outside the generator's subgroup.
    virtual CurvePoint multiply(const BigNum& scalar, const CurvePoint& point) const = 0;
    virtual CurvePoint multiplyGenerator(const BigNum& scalar) const { return multiply(scalar, generator()); }

    /// As `CurveKey::point` has it.
    virtual Bytes encode(const CurvePoint& point) const = 0;
    /// The same, or for ECDSA also SEC 1's forms. None unless it is a point in a canonical encoding.
    virtual std::optional<CurvePoint> decode(ByteView encoding) const = 0;
    /// The encoding of a key as `encode` gives it. Throws BadKey.
    virtual Bytes checkedKey(ByteView encoding) const = 0;

protected:
    CurveGroup(Curve curve, BigNum prime, BigNum order)
        : curve_(curve), field_(std::move(prime)), scalars_(std::move(order)) {}

    const Curve curve_;
    const std::size_t size_ = factsOf(curve_).size;

private:
    PrimeField field_;
    PrimeField scalars_;
    Bytes order_ = scalars_.prime().bytes(size_);
};

const CurveGroup& groupOf(Curve curve);

std::unique_ptr<CurveGroup> makeWeierstrassGroup(Curve curve);
std::unique_ptr<CurveGroup> makeEdwardsGroup(Curve curve);

[[noreturn]] void throwPointOffCurve(Curve curve);

} // namespace sigmill
