#include "crypto/curves/curve_group.h"

#include "crypto/bad_key.h"

namespace sigmill {
namespace {

BigNum fromDecimal(const char* digits) {
    BigNum number;
    BIGNUM* target = number;
    requireOpenSsl(BN_dec2bn(&target, digits) > 0);
    return number;
}

BigNum minus(BigNum number, const BigNum& less) {
    requireOpenSsl(BN_sub(number, number, less) == 1);
    return number;
}

/// a x^2 + y^2 = 1 + d x^2 y^2, with the constants of RFC 8032, 5.1 and 5.2.
class EdwardsGroup final : public CurveGroup {
public:
    EdwardsGroup(Curve curve, BigNum prime, BigNum order) : CurveGroup(curve, std::move(prime), std::move(order)) {
        const PrimeField& f = field();
        const bool twisted = curve == Curve::Ed25519;
        a_ = twisted ? f.negate(one_) : one_;
        d_ = f.negate(twisted ? f.divide(BigNum(121665), BigNum(121666)) : BigNum(39081));
        const BigNum y = twisted ? f.divide(BigNum(4), BigNum(5))
                                 : fromDecimal("29881921007848149267601793044393067343754404015408024209592824137233"
                                               "1506189835876003536878655418784733982303233503462500531545062832660");
        generator_ = withY(y, false).value();
    }

    CurvePoint generator() const override { return generator_; }

    CurvePoint add(const CurvePoint& a, const CurvePoint& b) const override {
        return affine(sum({a.x, a.y, one_}, {b.x, b.y, one_}));
    }

    CurvePoint multiply(const BigNum& scalar, const CurvePoint& point) const override {
        const Projective base{point.x, point.y, one_};
        Projective product{BigNum(), one_, one_};
        for (int bit = BN_num_bits(scalar); bit-- > 0;) {
            product = sum(product, product);
            if (BN_is_bit_set(scalar, bit) == 1)
                product = sum(product, base);
        }
        return affine(product);
    }

    Bytes encode(const CurvePoint& point) const override {
        Bytes bytes = toLittleEndian(point.y, size_);
        bytes.back() |= static_cast<std::uint8_t>(BN_is_odd(point.x) << 7);
        return bytes;
    }

    std::optional<CurvePoint> decode(ByteView encoding) const override {
        if (encoding.size() != size_ || BN_cmp(yOf(encoding), field().prime()) >= 0)
            return std::nullopt;
        return withY(yOf(encoding), encoding.back() >= 0x80);
    }

    Bytes checkedKey(ByteView encoding) const override {
        const PrimeField& f = field();
        if (encoding.size() != size_)
            throwPointOffCurve(curve_);
        const BigNum y = yOf(encoding);
        if (BN_cmp(y, f.prime()) >= 0)
            throw BadCurveKey(Note(PHRASE("core", "The %1 key is not in its canonical encoding."), title(curve_)));
        const auto [u, v] = xSquared(y);
        if (!f.isSquare(f.multiply(u, v)))
            throwPointOffCurve(curve_);
        // The orders 1 and 2 have x = 0, 4 has y = 0, and 8 has y^2 = a x^2, so that its double has y = 0.
        if (BN_is_zero(u) == 1 || BN_is_zero(y) == 1 || BN_cmp(f.multiply(f.square(y), v), f.multiply(a_, u)) == 0)
            throw BadCurveKey(Note(PHRASE("core", "The %1 key is a point of small order, under which anyone can sign."),
                                   title(curve_)));
        return {encoding.begin(), encoding.end()};
    }

private:
    struct Projective {
        BigNum x, y, z;
    };

    BigNum yOf(ByteView encoding) const {
        BigNum y = fromLittleEndian(encoding);
        // This reports failure for a number that is too short to have the bit.
        BN_clear_bit(y, static_cast<int>(8 * size_ - 1));
        return y;
    }

    /// As a numerator and a denominator, which is never 0.
    std::pair<BigNum, BigNum> xSquared(const BigNum& y) const {
        const PrimeField& f = field();
        const BigNum ySquared = f.square(y);
        return {f.subtract(ySquared, one_), f.subtract(f.multiply(d_, ySquared), a_)};
    }

    /// RFC 8032, 5.1.3.
    std::optional<CurvePoint> withY(const BigNum& y, bool odd) const {
        const auto [u, v] = xSquared(y);
        const auto x = field().squareRoot(field().divide(u, v));
        if (!x || (odd && BN_is_zero(*x) == 1))
            return std::nullopt;
        return CurvePoint{(BN_is_odd(*x) == 1) == odd ? *x : field().negate(*x), y};
    }

    /// The addition law with its denominators cleared. It has no exceptions, since d is not a square.
    Projective sum(const Projective& p, const Projective& q) const {
        const PrimeField& f = field();
        const BigNum xx = f.multiply(p.x, q.x);
        const BigNum yy = f.multiply(p.y, q.y);
        const BigNum zz = f.multiply(p.z, q.z);
        const BigNum cross = f.subtract(f.multiply(f.add(p.x, p.y), f.add(q.x, q.y)), f.add(xx, yy));
        const BigNum term = f.multiply(d_, f.multiply(xx, yy));
        const BigNum unit = f.square(zz);
        const BigNum underX = f.add(unit, term);
        const BigNum underY = f.subtract(unit, term);
        const BigNum overY = curve_ == Curve::Ed25519 ? f.add(yy, xx) : f.subtract(yy, xx);
        return {f.multiply(f.multiply(zz, cross), underY), f.multiply(f.multiply(zz, overY), underX),
                f.multiply(underX, underY)};
    }

    CurvePoint affine(const Projective& point) const {
        const BigNum inverse = field().invert(point.z);
        return {field().multiply(point.x, inverse), field().multiply(point.y, inverse)};
    }

    BigNum one_{1};
    BigNum a_;
    BigNum d_;
    CurvePoint generator_;
};

} // namespace

std::unique_ptr<CurveGroup> makeEdwardsGroup(Curve curve) {
    if (curve == Curve::Ed25519)
        return std::make_unique<EdwardsGroup>(
            curve, minus(powerOfTwo(255), BigNum(19)),
            minus(powerOfTwo(252), fromDecimal("-27742317777372353535851937790883648493")));
    return std::make_unique<EdwardsGroup>(
        curve, minus(minus(powerOfTwo(448), powerOfTwo(224)), BigNum(1)),
        minus(powerOfTwo(446), fromDecimal("13818066809895115352007386748515426880336692474882178609894547503885")));
}

} // namespace sigmill
