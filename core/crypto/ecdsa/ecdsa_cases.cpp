#include "crypto/ecdsa/ecdsa.h"

#include "crypto/curves/curve_cases.h"

namespace sigmill {
namespace {

/// A verifier computes R = u1 G + u2 Q with u1 = z / s and u2 = r / s, and compares x(R) mod n with r. With a free
/// choice of the digest z, any of these can be set first and the others solved for.
class EcdsaCases : public CurveCases {
public:
    using CurveCases::CurveCases;

    void addEveryHash(const CurveTestKey& signer) {
        for (const Hash hash : {Hash::Sha1, Hash::Sha224, Hash::Sha256, Hash::Sha384, Hash::Sha512})
            addPair(signer, {Scheme::Ecdsa, hash, hash}, digestSize(hash));
    }

    /// A signature with these two scalars. It is invalid if their sum is at infinity.
    void addWithScalars(const CurveTestKey& signer, const BigNum& u1, const BigNum& u2) {
        const CurvePoint sum = group.multiplyGenerator(n_.add(u1, n_.multiply(u2, signer.secret())));
        // An engine that loses the sum may be left with the last point that it added.
        const BigNum r = n_.reduce(sum.atInfinity ? group.multiplyGenerator(u1).x : sum.x);
        const BigNum s = n_.divide(r, u2);
        add(signer.key(), r, s, n_.multiply(u1, s), !sum.atInfinity);
    }

    /// The addition of 2^bit Q meets a sum that equals it or its negative, from whichever end a table is walked.
    void addCollisions(const CurveTestKey& signer, unsigned bit) {
        // Wider than any window, so that no other digit shares one with the bit.
        constexpr unsigned gap = 20;
        const BigNum digit = powerOfTwo(bit);
        const BigNum below = bit > gap ? powerOfTwo(static_cast<unsigned>(random() % (bit - gap))) : BigNum();
        const BigNum above = bit + gap + 2 < bits_
                                 ? powerOfTwo(bit + gap + static_cast<unsigned>(random() % (bits_ - bit - gap - 2)))
                                 : BigNum();
        const BigNum u2 = n_.add(n_.add(below, digit), above);
        for (const BigNum* before : {&below, &above})
            for (const BigNum& target : {digit, n_.negate(digit)})
                addWithScalars(signer, n_.multiply(signer.secret(), n_.subtract(target, *before)), u2);
    }

    /// The key under which (r, s) over z leads to the point, which is valid only if r is its x modulo n.
    void addRecovered(const CurvePoint& point, const BigNum& r, const BigNum& s, const BigNum& z) {
        const CurvePoint key =
            group.add(group.multiply(n_.divide(s, r), point), group.multiplyGenerator(n_.negate(n_.divide(z, r))));
        add(makeCurveKey(curve, group.encode(key)), r, s, z, BN_cmp(n_.reduce(point.x), r) == 0);
    }

    void addLargeX() {
        const CurvePoint large = pointFrom(n_.prime(), one_);
        addRecovered(large, n_.reduce(large.x), n_.random(random), n_.random(random));
        // Here r + n is x only modulo p.
        const CurvePoint small = pointFrom(BigNum(), one_);
        addRecovered(small, group.field().subtract(small.x, n_.prime()), n_.random(random), n_.random(random));
    }

    void addBounds() {
        const BigNum largest = n_.negate(one_);
        const BigNum allOnes(Bytes(size_, 0xff));
        const BigNum down = group.field().negate(one_);
        for (const CurvePoint& point :
             {pointFrom(BigNum(), one_), pointFrom(n_.prime(), down), pointFrom(BigNum(), down)})
            for (const BigNum* s : {&one_, &largest})
                for (const BigNum& z : {BigNum(), one_, n_.prime(), allOnes})
                    addRecovered(point, n_.reduce(point.x), *s, z);
    }

    /// Under a key whose x carries far, with such scalars.
    void addCarryHeavy() {
        const CurvePoint key = pointFrom(carryHeavyNumber(), one_);
        const BigNum u1 = n_.reduce(carryHeavyNumber());
        const BigNum u2 = n_.add(carryHeavyNumber(), powerOfTwo(7));
        const BigNum r = n_.reduce(group.add(group.multiplyGenerator(u1), group.multiply(u2, key)).x);
        const BigNum s = n_.divide(r, u2);
        addPair(makeCurveKey(curve, group.encode(key)), usualAlgorithm(curve), joined(r.bytes(size_), s.bytes(size_)),
                n_.multiply(u1, s).bytes(size_));
    }

    /// The keys 1, 2, n - 2 and n - 1, whose tables repeat the generator's.
    void addSmallKeys(unsigned stride) {
        for (const BigNum& secret : {one_, BigNum(2), n_.negate(BigNum(2)), n_.negate(one_)}) {
            const CurveTestKey signer = signers.withSecret(secret);
            addEveryHash(signer);
            for (auto bit = static_cast<unsigned>(random() % stride); bit < bits_; bit += stride)
                addWithScalars(signer, powerOfTwo(bit), powerOfTwo(bit));
            const BigNum both = n_.random(random);
            addWithScalars(signer, both, both);
            addWithScalars(signer, n_.add(both, one_), both);
            addWithScalars(signer, BigNum(), n_.negate(one_));
        }
    }

    /// u1 G = u2 Q is valid, as is the high s that goes with any signature, and u1 G = -u2 Q is not.
    void addWholeCollisions(const CurveTestKey& signer) {
        const BigNum u2 = n_.random(random);
        addWithScalars(signer, n_.multiply(u2, signer.secret()), u2);
        addWithScalars(signer, n_.negate(n_.multiply(u2, signer.secret())), n_.negate(u2));
        addWithScalars(signer, n_.negate(n_.multiply(u2, signer.secret())), u2);
    }

private:
    void add(const KeyRef& key, const BigNum& r, const BigNum& s, const BigNum& z, bool valid) {
        known.push_back({key, usualAlgorithm(curve), joined(r.bytes(size_), s.bytes(size_)), z.bytes(size_), valid});
    }

    /// The first point after `x`, going in steps.
    CurvePoint pointFrom(BigNum x, const BigNum& step) const {
        for (;;) {
            x = group.field().add(x, step);
            if (auto point = group.decode(joined(Bytes{2}, x.bytes(size_))))
                return *std::move(point);
        }
    }

    const PrimeField& n_ = group.scalars();
    const std::size_t size_ = factsOf(curve).size;
    const unsigned bits_ = factsOf(curve).bits;
    const BigNum one_{1};
};

} // namespace

std::vector<KnownAnswer> ecdsaEdgeCases(Curve curve, std::uint64_t seed, unsigned stride) {
    EcdsaCases cases(curve, seed);
    const CurveTestKey signer = cases.signers.key(0);
    cases.addEveryHash(signer);
    cases.addWholeCollisions(signer);
    for (unsigned bit = 0; bit + 1 < factsOf(curve).bits; bit += stride)
        cases.addCollisions(signer, bit);
    cases.addSmallKeys(4 * stride);
    cases.addLargeX();
    cases.addBounds();
    for (unsigned count = 0; count <= 64 / stride; ++count)
        cases.addCarryHeavy();
    return std::move(cases.known);
}

std::vector<KnownAnswer> ecdsaSelfTest(Shape shape, bool /*fullLength*/) {
    EcdsaCases cases(shape.curve(), 2);
    const CurveTestKey signer = cases.signers.key(0);
    cases.addEveryHash(signer);
    cases.addWholeCollisions(signer);
    cases.addCollisions(signer, 120);
    cases.addLargeX();
    cases.addCarryHeavy();
    return std::move(cases.known);
}

} // namespace sigmill
