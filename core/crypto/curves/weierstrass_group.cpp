#include "crypto/curves/curve_group.h"

#include "crypto/bad_key.h"

#include <openssl/ec.h>
#include <openssl/obj_mac.h>

namespace sigmill {
namespace {

using EcGroup = OpenSslHandle<EC_GROUP, EC_GROUP_free>;
using EcPoint = OpenSslHandle<EC_POINT, EC_POINT_free>;

BigNum copyOf(const BIGNUM* number) {
    BigNum copy;
    requireOpenSsl(BN_copy(copy, number) != nullptr);
    return copy;
}

class WeierstrassGroup final : public CurveGroup {
public:
    WeierstrassGroup(Curve curve, EcGroup group)
        : CurveGroup(curve, copyOf(EC_GROUP_get0_field(group.get())), copyOf(EC_GROUP_get0_order(group.get()))),
          group_(std::move(group)) {}

    CurvePoint generator() const override { return affine(EC_GROUP_get0_generator(group_.get())); }

    CurvePoint add(const CurvePoint& a, const CurvePoint& b) const override {
        const EcPoint sum = native(a);
        requireOpenSsl(EC_POINT_add(group_.get(), sum.get(), sum.get(), native(b).get(), bigNumContext()) == 1);
        return affine(sum.get());
    }

    CurvePoint multiply(const BigNum& scalar, const CurvePoint& point) const override {
        return product(nullptr, native(point).get(), scalar);
    }
    CurvePoint multiplyGenerator(const BigNum& scalar) const override { return product(scalar, nullptr, nullptr); }

    Bytes encode(const CurvePoint& point) const override {
        Bytes both = point.x.bytes(size_);
        const Bytes y = point.y.bytes(size_);
        both.insert(both.end(), y.begin(), y.end());
        return both;
    }

    std::optional<CurvePoint> decode(ByteView encoding) const override {
        const EcPoint point = parse(encoding);
        return point ? std::optional(affine(point.get())) : std::nullopt;
    }

    // These curves have prime order, so every point but the one at infinity is a key.
    Bytes checkedKey(ByteView encoding) const override {
        if (encoding.size() == 1 && encoding.front() == 0)
            throw BadCurveKey(Note(PHRASE("core", "The key is the point at infinity, under which anyone can sign.")));
        const EcPoint point = parse(encoding);
        if (!point)
            throwPointOffCurve(curve_);
        if (encoding.size() < 2 * size_)
            return encode(affine(point.get()));
        encoding = encoding.last(2 * size_);
        return {encoding.begin(), encoding.end()};
    }

private:
    EcPoint fresh() const {
        EcPoint point(EC_POINT_new(group_.get()));
        requireOpenSsl(point != nullptr);
        return point;
    }

    /// Null unless it is a finite point of the curve (SEC 1, 2.3.4).
    EcPoint parse(ByteView encoding) const {
        Bytes octets(encoding.size() == 2 * size_ ? 1 : 0, POINT_CONVERSION_UNCOMPRESSED);
        octets.insert(octets.end(), encoding.begin(), encoding.end());
        EcPoint point = fresh();
        const auto read = [&] {
            return EC_POINT_oct2point(group_.get(), point.get(), octets.data(), octets.size(), bigNumContext());
        };
        if (octets.size() > 1 && askOpenSsl(read) == OpenSslAnswer::Yes)
            return point;
        return nullptr;
    }

    EcPoint native(const CurvePoint& from) const {
        EcPoint point = fresh();
        requireOpenSsl((from.atInfinity ? EC_POINT_set_to_infinity(group_.get(), point.get())
                                        : EC_POINT_set_affine_coordinates(group_.get(), point.get(), from.x, from.y,
                                                                          bigNumContext())) == 1);
        return point;
    }

    CurvePoint affine(const EC_POINT* from) const {
        CurvePoint point{.atInfinity = EC_POINT_is_at_infinity(group_.get(), from) == 1};
        requireOpenSsl(point.atInfinity ||
                       EC_POINT_get_affine_coordinates(group_.get(), from, point.x, point.y, bigNumContext()) == 1);
        return point;
    }

    CurvePoint product(const BIGNUM* ofGenerator, const EC_POINT* point, const BIGNUM* ofPoint) const {
        const EcPoint result = fresh();
        requireOpenSsl(EC_POINT_mul(group_.get(), result.get(), ofGenerator, point, ofPoint, bigNumContext()) == 1);
        return affine(result.get());
    }

    EcGroup group_;
};

} // namespace

std::unique_ptr<CurveGroup> makeWeierstrassGroup(Curve curve) {
    const int nid = curve == Curve::Secp256k1 ? NID_secp256k1 : EC_curve_nist2nid(std::string(title(curve)).c_str());
    EcGroup group(EC_GROUP_new_by_curve_name_ex(openSslLibrary(), nullptr, nid));
    requireOpenSsl(group != nullptr);
    return std::make_unique<WeierstrassGroup>(curve, std::move(group));
}

} // namespace sigmill
