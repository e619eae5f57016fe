// Bernstein and Yang's division steps. A step looks only at the lowest bits, so 62 of them are worked out on one word
// and then applied to the whole numbers at once.
#include "crypto/rsa/gcd.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace sigmill {
namespace {

constexpr int divisionSteps = 62;
constexpr std::int64_t gcdLimbMask = (std::int64_t{1} << divisionSteps) - 1;

/// Limbs of 62 bits, the lowest first. The last has the sign.
using SignedLimbs = std::vector<std::int64_t>;

SignedLimbs signedLimbsOf(ByteView bigEndian, std::size_t count) {
    SignedLimbs limbs(count);
    for (std::size_t bit = 0; bit < 8 * bigEndian.size(); bit += 8) {
        const std::uint64_t byte = bigEndian[bigEndian.size() - 1 - bit / 8];
        const std::size_t shift = bit % divisionSteps;
        limbs[bit / divisionSteps] |= static_cast<std::int64_t>(byte << shift) & gcdLimbMask;
        limbs[bit / divisionSteps + 1] |= static_cast<std::int64_t>(byte >> (divisionSteps - shift));
    }
    return limbs;
}

/// The steps turn f and g into (u f + v g) / 2^62 and (q f + r g) / 2^62. No entry passes 2^62 in size.
struct DivisionMatrix {
    std::int64_t u = 1, v = 0, q = 0, r = 1;
};

DivisionMatrix takeDivisionSteps(int& delta, std::uint64_t f, std::uint64_t g) {
    DivisionMatrix matrix;
    auto& [u, v, q, r] = matrix;
    for (int left = divisionSteps;;) {
        const int halvings = std::min(std::countr_zero(g), left);
        g >>= halvings;
        u <<= halvings;
        v <<= halvings;
        delta += halvings;
        if ((left -= halvings) == 0)
            return matrix;
        if (delta > 0) {
            delta = -delta;
            f = std::exchange(g, 0 - f);
            matrix = {q, r, -u, -v};
        }
        g += f;
        q += u;
        r += v;
    }
}

void applyDivisionSteps(const DivisionMatrix& matrix, SignedLimbs& f, SignedLimbs& g) {
    __int128_t fSum = 0;
    __int128_t gSum = 0;
    for (std::size_t at = 0; at < f.size(); ++at, fSum >>= divisionSteps, gSum >>= divisionSteps) {
        fSum += __int128_t{matrix.u} * f[at] + __int128_t{matrix.v} * g[at];
        gSum += __int128_t{matrix.q} * f[at] + __int128_t{matrix.r} * g[at];
        if (at > 0) {
            f[at - 1] = static_cast<std::int64_t>(fSum) & gcdLimbMask;
            g[at - 1] = static_cast<std::int64_t>(gSum) & gcdLimbMask;
        }
    }
    f.back() = static_cast<std::int64_t>(fSum);
    g.back() = static_cast<std::int64_t>(gSum);
}

} // namespace

bool isCoprimeTo(ByteView number, ByteView odd) {
    const std::size_t count = 8 * odd.size() / divisionSteps + 2;
    SignedLimbs f = signedLimbsOf(odd, count);
    SignedLimbs g = signedLimbsOf(number, count);
    const SignedLimbs zero(count);
    for (int delta = 1; g != zero;)
        applyDivisionSteps(takeDivisionSteps(delta, static_cast<std::uint64_t>(f[0]), static_cast<std::uint64_t>(g[0])),
                           f, g);
    // What is left in f is the gcd or its negative.
    const bool negative = f.back() < 0;
    return f.front() == (negative ? gcdLimbMask : 1) && f.back() == (negative ? -1 : 0) &&
           std::all_of(f.begin() + 1, f.end() - 1,
                       [&](std::int64_t limb) { return limb == (negative ? gcdLimbMask : 0); });
}

} // namespace sigmill
