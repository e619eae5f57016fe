#include "engines/opencl/curves/table_trial.h"

#include "crypto/curves/curve_test_key.h"

namespace sigmill::opencl {

KeyRef generatorKey(Curve curve) {
    const CurveGroup& group = groupOf(curve);
    return makeCurveKey(curve, group.encode(group.generator()));
}

TableTrials::TableTrials(Curve curve)
    : curve_(curve), group_(groupOf(curve)), generatorScalar_(group_.scalars().random(random_)),
      generatorMultiple_(group_.multiplyGenerator(generatorScalar_)) {}

KnownAnswer TableTrials::under(const KeyRef& key) {
    const PrimeField& scalars = group_.scalars();
    const std::size_t size = factsOf(curve_).size;
    const BigNum keyScalar = scalars.random(random_);
    CurvePoint multiple = group_.multiply(keyScalar, group_.decode(key->curve().point()).value());
    if (curve_ == Curve::Ed25519) {
        // R = S B - k A
        multiple.x = group_.field().negate(multiple.x);
        const Bytes sum = group_.encode(group_.add(generatorMultiple_, multiple));
        return {key, usualAlgorithm(curve_), joined(sum, toLittleEndian(generatorScalar_, size)),
                toLittleEndian(keyScalar, maxDigestSize), true};
    }
    // R = (e / s) G + (r / s) Q
    const BigNum r = scalars.reduce(group_.add(generatorMultiple_, multiple).x);
    const BigNum s = scalars.divide(r, keyScalar);
    return {key, usualAlgorithm(curve_), joined(r.bytes(size), s.bytes(size)),
            scalars.multiply(generatorScalar_, s).bytes(size), true};
}

} // namespace sigmill::opencl
