#include "crypto/eddsa/eddsa.h"

#include "crypto/curves/curve_cases.h"

#include <algorithm>
#include <utility>

namespace sigmill {
namespace {

/// A verifier computes S B - h A, with h the hash modulo L, and compares its encoding with R's bytes.
class Ed25519Cases : public CurveCases {
public:
    explicit Ed25519Cases(std::uint64_t seed) : CurveCases(Curve::Ed25519, seed) {
        // L times any point has an order that divides 8. With y = 3 it is 8.
        const CurvePoint eighth = group.multiply(l_.prime(), group.decode(toLittleEndian(BigNum(3), size)).value());
        torsion_.push_back({BigNum(), one_});
        while (torsion_.size() < 8)
            torsion_.push_back(group.add(torsion_.back(), eighth));
    }

    /// The key is a B + `keyPart` T and R is k B + `noncePart` T, with T of order 8. Without the cofactor, that is
    /// valid only where the multiples of T cancel. It adds cases until there are both kinds, if there can be.
    void addMixedOrder(const CurveTestKey& signer, unsigned keyPart, const BigNum& k, const CurvePoint& kB,
                       unsigned noncePart) {
        const KeyRef key = makeCurveKey(
            curve, group.encode(group.add(group.decode(signer.key()->curve().point()).value(), torsion_[keyPart])));
        const Bytes commitment = group.encode(group.add(kB, torsion_[noncePart]));
        std::array<bool, 2> seen{};
        for (int round = 0; round < 40 && !(seen[0] && seen[1]); ++round) {
            const Bytes message = randomBytes(20, random);
            const BigNum h = ed25519Challenge(commitment, key->curve().point(), message);
            const bool valid = (BN_mod_word(h, 8) * keyPart + noncePart) % 8 == 0;
            if (!std::exchange(seen[valid ? 1 : 0], true))
                add(key, commitment, l_.add(k, l_.multiply(h, signer.secret())), message, valid);
        }
    }

    /// R is the neutral element, which only its canonical encoding may stand for.
    void addNeutralCommitments(const CurveTestKey& signer) {
        BigNum wrapped = group.field().prime();
        requireOpenSsl(BN_add_word(wrapped, 1) == 1);
        for (const BigNum* y : std::array<const BigNum*, 2>{&one_, &wrapped})
            for (const bool sign : {false, true}) {
                Bytes commitment = toLittleEndian(*y, size);
                commitment.back() |= sign ? 0x80 : 0;
                const Bytes message = randomBytes(20, random);
                const BigNum h = ed25519Challenge(commitment, signer.key()->curve().point(), message);
                add(signer.key(), commitment, l_.multiply(h, signer.secret()), message, y == &one_ && !sign);
            }
    }

    /// The sum comes out as -R, which has R's y.
    void addNegatedCommitment(const CurveTestKey& signer) {
        const Bytes commitment = group.encode(group.generator());
        const BigNum h = ed25519Challenge(commitment, signer.key()->curve().point(), {});
        add(signer.key(), commitment, l_.subtract(l_.multiply(h, signer.secret()), one_), {}, false);
    }

    /// Nobody knows the secret of a key whose y carries far, so these are invalid, as are those with S at its bounds.
    void addCarryHeavy() {
        for (;;) {
            const Bytes point = toLittleEndian(carryHeavyNumber(), size);
            const auto isSmall = [&](const CurvePoint& small) { return BN_cmp(small.y, fromLittleEndian(point)) == 0; };
            if (!group.decode(point) || std::ranges::any_of(torsion_, isSmall))
                continue;
            const KeyRef key = makeCurveKey(curve, point);
            for (const BigNum& s : {BigNum(), l_.negate(one_), l_.reduce(carryHeavyNumber())})
                add(key, point, s, {}, false);
            return;
        }
    }

    void addSmallKeys() {
        for (const BigNum& secret : {one_, BigNum(2), l_.negate(one_)}) {
            const CurveTestKey signer = signers.withSecret(secret);
            for (std::size_t length = 0; length < 8; ++length)
                addPair(signer, usualAlgorithm(curve), length);
            addNeutralCommitments(signer);
        }
    }

private:
    static constexpr std::size_t size = 32;

    void add(const KeyRef& key, ByteView commitment, const BigNum& s, const Bytes& message, bool valid) {
        known.push_back({key, usualAlgorithm(curve), joined(commitment, toLittleEndian(s, size)), message, valid});
    }

    const PrimeField& l_ = group.scalars();
    const BigNum one_{1};
    /// The multiples of a point of order 8.
    std::vector<CurvePoint> torsion_;
};

} // namespace

std::vector<KnownAnswer> ed25519EdgeCases(std::uint64_t seed, unsigned stride) {
    Ed25519Cases cases(seed);
    const CurveTestKey signer = cases.signers.key(0);
    for (std::size_t length = 0; length < 340; length += stride)
        cases.addPair(signer, usualAlgorithm(cases.curve), length);
    cases.addNeutralCommitments(signer);
    cases.addNegatedCommitment(signer);
    cases.addSmallKeys();
    for (const BigNum& k : {BigNum(), cases.group.scalars().random(cases.random)}) {
        const CurvePoint kB = cases.group.multiplyGenerator(k);
        for (unsigned parts = 0; parts < 64; parts += stride)
            cases.addMixedOrder(signer, parts / 8, k, kB, parts % 8);
    }
    for (unsigned count = 0; count <= 32 / stride; ++count)
        cases.addCarryHeavy();
    return std::move(cases.known);
}

std::vector<KnownAnswer> ed25519SelfTest(Shape /*shape*/, bool /*fullLength*/) {
    Ed25519Cases cases(2);
    const CurveTestKey signer = cases.signers.key(0);
    for (const std::size_t length : {0U, 47U, 48U, 64U, 200U})
        cases.addPair(signer, usualAlgorithm(cases.curve), length);
    cases.addNeutralCommitments(signer);
    cases.addNegatedCommitment(signer);
    cases.addMixedOrder(signer, 1, BigNum(1), cases.group.generator(), 3);
    cases.addCarryHeavy();
    return std::move(cases.known);
}

} // namespace sigmill
