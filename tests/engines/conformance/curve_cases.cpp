#include "engines/conformance/cases.h"

#include "crypto/curves/curve_cases.h"
#include "crypto/ecdsa/ecdsa.h"
#include "crypto/eddsa/eddsa.h"

namespace sigmill::test {
namespace {

void addKnownAnswers(Trial& trial, const std::vector<KnownAnswer>& known, const std::string& label) {
    for (std::size_t index = 0; const auto& [key, algorithm, signature, payload, valid] : known)
        trial.add(key, algorithm, signature, payload, valid, label + ' ' + std::to_string(index++));
}

void addSignedPairs(Trial& trial, std::size_t pairs, std::size_t keys) {
    CurveCases cases(trial.shape.curve(), trial.random());
    const Algorithm algorithm = usualAlgorithm(cases.curve);
    for (std::size_t key = 0; key < keys; ++key) {
        const CurveTestKey signer = cases.signers.key(key);
        for (std::size_t pair = 0; pair < pairs / keys; ++pair)
            cases.addPair(signer, algorithm,
                          algorithm.scheme == Scheme::Eddsa ? cases.random() % 200 : digestSize(algorithm.hash));
    }
    addKnownAnswers(trial, cases.known, "signed case");
}

} // namespace

void curveEdgeCases(Trial& trial) {
    const Curve curve = trial.shape.curve();
    // OpenSSL takes a millisecond for each case on P-384. A stride of 5 still meets every place in a window.
    const unsigned stride = curve == Curve::P384 && !testsAllShapes() ? 5 : 1;
    addKnownAnswers(trial,
                    curve == Curve::Ed25519 ? ed25519EdgeCases(trial.random(), stride)
                                            : ecdsaEdgeCases(curve, trial.random(), stride),
                    "edge case");
}

void curveSingleBitChanges(Trial& trial) {
    const Curve curve = trial.shape.curve();
    const CurveTestKey signer = CurveTestKeyFamily(curve, trial.random()).key(0);
    const Algorithm algorithm = usualAlgorithm(curve);
    const Bytes payload = trial.randomBytes(digestSize(algorithm.hash));
    const Bytes signature = signer.sign(payload, trial.random);
    for (std::size_t bit = 0; bit < 8 * signature.size(); ++bit) {
        if (const Bytes changed = withBitFlipped(signature, bit); signer.key()->isInRange(changed))
            trial.add(signer.key(), algorithm, changed, payload, false, "signature bit " + std::to_string(bit));
        if (bit < 8 * payload.size())
            trial.add(signer.key(), algorithm, signature, withBitFlipped(payload, bit), false,
                      "payload bit " + std::to_string(bit));
        if (bit % 16 == 0)
            trial.add(signer.key(), algorithm, signature, payload, true, "unchanged");
    }
}

void fewCurveKeys(Trial& trial) {
    addSignedPairs(trial, 600, 3);
}

void manyCurveKeys(Trial& trial) {
    addSignedPairs(trial, 150, 150);
}

} // namespace sigmill::test
