#include "crypto/curves/curve_cases.h"

#include <algorithm>

namespace sigmill {

unsigned curveSizeClass(const PublicKey& key) {
    return std::ranges::count(fastCurves, key.curve().curve) > 0 ? key.bits() : 0;
}

std::vector<KnownAnswer> curveCanaries(Shape shape) {
    CurveCases cases(shape.curve(), 1);
    const CurveTestKey signer = cases.signers.key(0);
    const Algorithm algorithm = usualAlgorithm(cases.curve);
    for (int pair = 0; pair < 8; ++pair)
        cases.addPair(signer, algorithm, digestSize(algorithm.hash));
    return std::move(cases.known);
}

void CurveCases::addPair(const KeyRef& key, const Algorithm& algorithm, const Bytes& signature, const Bytes& payload) {
    known.push_back({key, algorithm, signature, payload, true});
    KnownAnswer miss;
    do {
        miss = {key, algorithm, signature, payload, false};
        // Only the start of a long digest counts, and of a digest of P-521's length, not every bit.
        const bool inPayload = !payload.empty() && random() % 3 == 0;
        const ByteSpan bytes = inPayload
                                   ? ByteSpan(miss.payload).first(std::min(payload.size(), signature.size() / 2 - 1))
                                   : ByteSpan(miss.signature);
        const std::size_t bit = random() % (8 * bytes.size());
        bytes[bit / 8] ^= static_cast<std::uint8_t>(1U << bit % 8);
    } while (!key->isInRange(miss.signature));
    known.push_back(std::move(miss));
}

void CurveCases::addPair(const CurveTestKey& signer, const Algorithm& algorithm, std::size_t payloadSize) {
    const Bytes payload = randomBytes(payloadSize, random);
    addPair(signer.key(), algorithm, signer.sign(payload, random), payload);
}

BigNum CurveCases::carryHeavyNumber() {
    Bytes bytes(factsOf(curve).size);
    for (std::size_t word = 0; word < bytes.size() / 4; ++word)
        std::fill_n(&bytes[4 * word], 4, random() % 4 == 0 ? 0 : 0xff);
    bytes.back() ^= static_cast<std::uint8_t>(random() % 16);
    BigNum number(bytes);
    // This reports failure for a number that is short enough already.
    BN_mask_bits(number, static_cast<int>(factsOf(curve).bits));
    return group.field().reduce(number);
}

} // namespace sigmill
