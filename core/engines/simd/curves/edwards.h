// Points of Ed25519's curve in extended coordinates: x = X / Z, y = Y / Z and xy = T / Z. The formulas (RFC 8032,
// 5.1.4) are complete: they hold for any points of the curve, of whatever order, and Z is never 0.
#pragma once

#include "engines/simd/curves/operations.h"

namespace sigmill::lanes {

inline constexpr Constant ed25519Prime = fromHex("7fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffed");
inline constexpr Constant ed25519Order = fromHex("1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3ed");
inline constexpr Constant ed25519D = fromHex("52036cee2b6ffe738cc740797779e89800700a4d4141d8ab75eb4dca135978a3");
inline constexpr Constant ed25519RootOfMinusOne =
    fromHex("2b8324804fc1df0b2b4d00993dfbd7a72f431806ad2fe478c4ee1b274a0ea0b0");
inline constexpr Constant ed25519Half = fromHex("3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff7");

template <typename Lanes>
struct Edwards {
    using Vector = typename Lanes::Vector;
    using F = Field<Lanes, ed25519Prime>;
    using Scalars = Field<Lanes, ed25519Order>;
    using Element = typename F::Element;

    /// A table's entry is (y + x) / 2, (y - x) / 2 and dxy. The halves save doubling Z in each addition.
    static constexpr std::size_t entryWords = 12;
    static constexpr std::size_t keyWords = 4;

    struct Point {
        Element x, y, z, t;
    };

    static Point identity() { return {F::zero(), F::one(), F::one(), F::zero()}; }

    /// RFC 8032, 5.1.3, for an encoding that is known to be a point's.
    static void keyToEntry(const Vector* key, Vector* entry) {
        const Vector words[] = {key[0], key[1], key[2], key[3] << 1 >> 1};
        const auto y = F::fromWords(words) * F::intoForm();
        const auto yy = squared(y);
        const auto u = carried(yy - F::one());
        const auto v = carried(yy * F::template constant<ed25519D>() + F::one());
        // (p - 5) / 8 is 250 ones, a zero and a one.
        const Element uv = u * v;
        Element power = raisedToOnes(uv, 250);
        squareRepeatedly(power, 2);
        const Element candidate = power * uv * u;
        const Element x = select(congruent(squared(candidate) * v, u), candidate,
                                 Element(candidate * F::template constant<ed25519RootOfMinusOne>()));
        const Vector wrongSign = -((canonical(x * F::outOfForm()).limbs[0] ^ key[3] >> 63) & 1);
        toEntry({settled(negatedWhere(wrongSign, x)), y, F::one(), F::zero()}, F::one(), entry);
    }

    /// RFC 8032, 5.1.2.
    static void encode(const Point& point, const Element& zInverse, Vector* words) {
        const auto plainInverse = zInverse * F::outOfForm();
        F::toWords(canonical(point.y * plainInverse), words);
        words[3] |= canonical(point.x * plainInverse).limbs[0] << 63;
    }

    [[gnu::noinline]] static void toEntry(const Point& point, const Element& zInverse, Vector* entry) {
        const auto scale = zInverse * F::template constant<ed25519Half>();
        const auto x = point.x * scale;
        const auto y = point.y * scale;
        F::toWords(canonical(settled(y + x)), entry);
        F::toWords(canonical(settled(y - x)), entry + 4);
        constexpr std::size_t timesFour = F::limbBits * F::limbCount + 2;
        F::toWords(canonical(x * y * F::template constant<ed25519D, timesFour>()), entry + 8);
    }

    [[gnu::noinline]] static Point fromEntry(const Vector* entry, Vector negative) {
        const auto sum = F::fromWords(entry);
        const auto difference = F::fromWords(entry + 4);
        const auto x = settled(negatedWhere(negative, carried(sum - difference)));
        const auto y = settled(sum + difference);
        return {x, y, F::one(), x * y};
    }

    [[gnu::noinline]] static void replaceWhere(Vector mask, Point& point, const Point& other) {
        point.x = select(mask, other.x, point.x);
        point.y = select(mask, other.y, point.y);
        point.z = select(mask, other.z, point.z);
        point.t = select(mask, other.t, point.t);
    }

    [[gnu::noinline]] static void add(Point& point, const Vector* entry, Vector negative) {
        // Negating x exchanges y + x and y - x.
        Vector exchanged[8];
        UNROLLED
        for (std::size_t i = 0; i < 4; ++i) {
            const Vector change = (entry[i] ^ entry[4 + i]) & negative;
            exchanged[i] = entry[i] ^ change;
            exchanged[4 + i] = entry[4 + i] ^ change;
        }
        const auto a = carried(point.y - point.x) * F::fromWords(exchanged + 4);
        const auto b = carried(point.y + point.x) * F::fromWords(exchanged);
        const auto c = negatedWhere(negative, point.t * F::fromWords(entry + 8));
        const auto e = carried(b - a);
        const auto h = carried(b + a);
        point.t = e * h;
        const auto f = carried(point.z - c);
        const auto g = carried(point.z + c);
        point.x = e * f;
        point.y = g * h;
        point.z = f * g;
    }

    [[gnu::noinline]] static void doubleRepeatedly(Point& point, unsigned times) {
        for (; times > 0; --times) {
            const auto a = squared(point.x);
            const auto b = squared(point.y);
            const auto sumSquared = squared(carried(point.x + point.y));
            const auto zz = squared(point.z);
            const auto g = carried(a - b);
            const auto h = carried(a + b);
            const auto e = carried(a + b - sumSquared);
            const auto f = carried(twice(zz) + a - b);
            point.y = g * h;
            point.x = e * f;
            point.z = f * g;
            // Only additions read T.
            if (times == 1)
                point.t = e * h;
        }
    }

private:
    /// base^(2^count - 1)
    static Element raisedToOnes(const Element& base, unsigned count) {
        if (count == 1)
            return base;
        const unsigned shift = count % 2 == 0 ? count / 2 : 1;
        const Element shorter = raisedToOnes(base, count - shift);
        Element shifted = shorter;
        squareRepeatedly(shifted, shift);
        return shifted * (count % 2 == 0 ? shorter : base);
    }
};

} // namespace sigmill::lanes
