#include "engines/simd/lane_timing.h"

#include "base/stopwatch.h"
#include "engines/known_answers.h"
#include "engines/simd/curves/curve_verifier.h"
#include "engines/simd/rsa_verifier.h"

#include <algorithm>
#include <limits>

namespace sigmill {
namespace {

/// The quickest of several rounds, since any may be interrupted.
template <typename Verify>
double secondsPerAttempt(const KnownAnswers& known, std::size_t attempts, Verify verify) {
    constexpr double enoughSeconds = 0.002;
    const Work work{known.batch, known.shape, std::span(known.attempts).first(attempts)};
    Bytes accepted(attempts);
    // Sets up the key and its tables.
    verify(work, accepted);
    double quickest = std::numeric_limits<double>::infinity();
    const pipeline::Stopwatch all;
    for (int rounds = 0; rounds < 2 || all.seconds() < enoughSeconds; ++rounds) {
        const pipeline::Stopwatch round;
        verify(work, accepted);
        quickest = std::min(quickest, round.seconds());
    }
    return quickest / static_cast<double>(attempts);
}

} // namespace

bool lanesTrailOpenSsl(const LaneVariant& variant, Shape shape, const std::stop_token& stop) {
    const KnownAnswers known = makeCanaries(shape);
    // The narrowest tables, as a key that recurs soon has. The engine's own must not count these records.
    const unsigned window = TablePolicy().keyLevels.front().window;
    TableCache tables({.keyLevels = {{0, window}}, .generatorLevels = {{0, window}}});
    const double lanes = secondsPerAttempt(known, known.attempts.size(), [&](const Work& work, ByteSpan accepted) {
        if (shape.family() == Family::Rsa)
            verifyRsaInLanes(variant.arithmetic, work, accepted, stop);
        else
            verifyCurveInLanes(variant.curves, tables, work, accepted, stop);
    });
    // OpenSSL shares no work between attempts, so one shows its speed.
    const Attempt& attempt = known.batch[known.attempts.front()];
    const auto openSsl = familyRow(shape.family()).openSslVerifier(known.batch.key(attempt));
    const auto byOpenSsl = [&](const Work&, ByteSpan accepted) {
        accepted.front() =
            openSsl->accepts(attempt.algorithm, known.batch.signature(attempt), known.batch.payload(attempt));
    };
    return secondsPerAttempt(known, 1, byOpenSsl) < lanes;
}

} // namespace sigmill
