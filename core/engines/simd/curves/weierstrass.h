// Points of y^2 = x^3 - 3x + b in Jacobian coordinates: x = X / Z^2 and y = Y / Z^3.
//
// The addition does not cover a point with itself or with its negative. Both give Z = 0, and every later Z is a
// multiple of that one, so a result with Z != 0 met neither.
#pragma once

#include "engines/simd/curves/operations.h"

namespace sigmill::lanes {

template <typename Lanes, const Constant& prime, const Constant& order>
struct Weierstrass {
    using Vector = typename Lanes::Vector;
    using F = Field<Lanes, prime>;
    using Scalars = Field<Lanes, order>;
    using Element = typename F::Element;

    /// A table's entry is x and y.
    static constexpr std::size_t entryWords = 2 * F::wordCount;
    static constexpr std::size_t keyWords = entryWords;

    struct Point {
        Element x, y, z;
    };

    static Point identity() { return {F::zero(), F::zero(), F::zero()}; }

    static void keyToEntry(const Vector* key, Vector* entry) {
        for (std::size_t at = 0; at < entryWords; at += F::wordCount)
            F::toWords(canonical(F::fromWords(key + at) * F::intoForm()), entry + at);
    }

    static void toEntry(const Point& point, const Element& zInverse, Vector* entry) {
        const auto zzInverse = squared(zInverse);
        F::toWords(canonical(point.x * zzInverse), entry);
        F::toWords(canonical(point.y * (zzInverse * zInverse)), entry + F::wordCount);
    }

    [[gnu::noinline]] static Point fromEntry(const Vector* entry, Vector negative) {
        return {F::fromWords(entry), settled(negatedWhere(negative, F::fromWords(entry + F::wordCount))), F::one()};
    }

    [[gnu::noinline]] static void replaceWhere(Vector mask, Point& point, const Point& other) {
        point.x = select(mask, other.x, point.x);
        point.y = select(mask, other.y, point.y);
        point.z = select(mask, other.z, point.z);
    }

    /// Products that do not depend on each other are neighbours, here and below, so that the processor overlaps them.
    [[gnu::noinline]] static void add(Point& point, const Vector* entry, Vector negative) {
        const auto zz = squared(point.z);
        const auto yz = F::fromWords(entry + F::wordCount) * point.z;
        const auto u = F::fromWords(entry) * zz;
        const auto s = yz * zz;
        const auto h = carried(u - point.x);
        const auto r = carried(negatedWhere(negative, s) - point.y);
        const auto hh = squared(h);
        const auto rr = squared(r);
        const auto hhh = h * hh;
        const auto v = point.x * hh;
        const auto yhhh = point.y * hhh;
        const auto x = settled(rr - hhh - twice(v));
        const auto rise = r * carried(v - x);
        point.z = point.z * h;
        point.x = x;
        point.y = settled(rise - yhhh);
    }

    [[gnu::noinline]] static void doubleRepeatedly(Point& point, unsigned times) {
        for (; times > 0; --times) {
            const auto zz = squared(point.z);
            const auto yy = squared(point.y);
            const auto third = carried(point.x - zz) * carried(point.x + zz);
            const auto yy2 = carried(twice(yy));
            const auto xyy2 = point.x * yy2;
            const auto slope = carried(twice(third) + third);
            const auto slopeSquared = squared(slope);
            const auto yyyy4 = squared(yy2);
            const auto x = settled(slopeSquared - twice(twice(xyy2)));
            point.z = carried(twice(point.y)) * point.z;
            const auto rise = slope * carried(twice(xyy2) - x);
            point.x = x;
            point.y = settled(rise - twice(yyyy4));
        }
    }
};

} // namespace sigmill::lanes
