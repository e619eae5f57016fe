// The equations of ECDSA and Ed25519 in lanes, and the table of functions that the engine calls.
#pragma once

#include "engines/simd/curves/combiner.h"
#include "engines/simd/curves/edwards.h"
#include "engines/simd/curves/weierstrass.h"

#include <new>

namespace sigmill::lanes {

/// So many vectors of signatures share an inversion, which costs about as much as verifying one of them.
inline constexpr std::size_t groupsInJob = 64;

/// FIPS 186-5, 6.4.2.
template <typename Lanes, const Constant& prime, const Constant& order>
class Ecdsa {
public:
    using Curve = Weierstrass<Lanes, prime, order>;

    explicit Ecdsa(const LaneVerification& job) : combiner_(job) {}

    void verify() {
        Vector r[8];
        Vector words[8];
        for (std::size_t group = 0; group < combiner_.groups(); ++group) {
            combiner_.load(group, &LaneSignature::s, words);
            s_[group] = Scalars::fromWords(words) * Scalars::intoForm();
        }
        invertAll(
            inverses_, combiner_.groups(), [&](std::size_t group) -> const auto& { return s_[group]; });
        for (std::size_t group = 0; group < combiner_.groups(); ++group) {
            combiner_.load(group, &LaneSignature::r, r);
            combiner_.load(group, &LaneSignature::digest, words);
            typename Curve::Point sum;
            combiner_.combine(group, canonical(Scalars::template fromWords<2 * whole>(words) * inverses_[group]),
                              canonical(Scalars::fromWords(r) * inverses_[group]), false, sum);
            // x = r, without a division. x = r + n is also valid, but needs r < p - n, which has half of n's length.
            const auto zz = squared(sum.z);
            Vector upperHalf{};
            for (std::size_t i = F::wordCount / 2; i < F::wordCount; ++i)
                upperHalf |= r[i];
            combiner_.report(group, congruent(sum.x * F::outOfForm(), F::fromWords(r) * zz),
                             congruent(zz, F::zero()) | Vector(upperHalf == 0));
        }
    }

private:
    using Vector = typename Lanes::Vector;
    using F = typename Curve::F;
    using Scalars = typename Curve::Scalars;

    Combiner<Lanes, Curve> combiner_;
    typename Scalars::Element s_[groupsInJob];
    typename Scalars::Element inverses_[groupsInJob];
};

/// RFC 8032, 5.1.7, as OpenSSL has it: S B - (h mod L) A must encode to R's bytes.
template <typename Lanes>
class Ed25519 {
public:
    using Curve = Edwards<Lanes>;

    explicit Ed25519(const LaneVerification& job) : combiner_(job) {}

    void verify() {
        Vector words[8];
        for (std::size_t group = 0; group < combiner_.groups(); ++group) {
            combiner_.load(group, &LaneSignature::digest, words);
            // Each half is below 2^256, and that is below 16 L.
            const auto h =
                carried(Scalars::template fromWords<16 * whole>(words) * Scalars::one() +
                        Scalars::template fromWords<16 * whole>(words + 4) * Scalars::template powerOfTwo<256>());
            combiner_.load(group, &LaneSignature::s, words);
            combiner_.combine(group, Scalars::fromWords(words), canonical(h), true, sums_[group]);
        }
        invertAll(
            inverses_, combiner_.groups(), [&](std::size_t group) -> const auto& { return sums_[group].z; });
        for (std::size_t group = 0; group < combiner_.groups(); ++group) {
            Vector encoded[4];
            Curve::encode(sums_[group], inverses_[group], encoded);
            combiner_.load(group, &LaneSignature::r, words);
            Vector difference{};
            for (std::size_t i = 0; i < 4; ++i)
                difference |= encoded[i] ^ words[i];
            // Only a fault could make a Z zero, but then every point of the job would encode to zeros.
            combiner_.report(group, Vector(difference == 0), congruent(inverses_[group], Curve::F::zero()));
        }
    }

private:
    using Vector = typename Lanes::Vector;
    using Scalars = typename Curve::Scalars;

    Combiner<Lanes, Curve> combiner_;
    typename Curve::Point sums_[groupsInJob];
    typename Curve::Element inverses_[groupsInJob];
};

template <typename Lanes, typename Equation>
constexpr LaneCurve curveOver() {
    using Curve = typename Equation::Curve;
    return {laneCount<Lanes>,
            groupsInJob * laneCount<Lanes>,
            Curve::Scalars::bits,
            Curve::entryWords,
            sizeof(Equation),
            [](const LanePoint& point, unsigned window, std::uint64_t* table, void* scratch) {
                (new (scratch) TableWriter<Lanes, Curve>)->makeTable(point, window, table);
            },
            [](const LaneVerification& job, void* scratch) { (new (scratch) Equation(job))->verify(); }};
}

// SP 800-186, 3.2.1.3 and 3.2.1.4.
inline constexpr Constant p256Prime = fromHex("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff");
inline constexpr Constant p256Order = fromHex("ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551");
inline constexpr Constant p384Prime =
    fromHex("fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff");
inline constexpr Constant p384Order =
    fromHex("ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973");

template <typename Lanes>
constexpr LaneCurves curvesOver() {
    return {curveOver<Lanes, Ecdsa<Lanes, p256Prime, p256Order>>(),
            curveOver<Lanes, Ecdsa<Lanes, p384Prime, p384Order>>(), curveOver<Lanes, Ed25519<Lanes>>()};
}

} // namespace sigmill::lanes
