#include "engines/simd/rsa_verifier.h"

#include "crypto/rsa/padding.h"
#include "engines/runs.h"
#include "engines/simd/coprime.h"
#include "engines/simd/rsa/lane_group.h"

#include <algorithm>

namespace sigmill {
namespace {

/// And the line after them, where the digest lies.
[[gnu::always_inline]] inline void prefetchBytes(ByteView bytes) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t at = 0; at <= bytes.size(); at += cacheLine)
        __builtin_prefetch(bytes.data() + at);
}

} // namespace

void verifyRsaInLanes(const LaneArithmetic& arithmetic, const Work& work, ByteSpan accepted,
                      const std::stop_token& stop) {
    const Batch& batch = work.batch;
    const auto attemptAt = [&](std::uint32_t place) -> const Attempt& { return batch[work.attempts[place]]; };
    const auto exponentAt = [&](std::uint32_t place) { return batch.key(attemptAt(place)).rsa().shortExponent(); };
    const std::vector<std::uint32_t> places = Runs(work).places();
    LaneGroup group(arithmetic, work.shape.sizeClass);
    for (std::span rest(places); !rest.empty();) {
        throwIfStopped(stop);
        const std::uint64_t exponent = exponentAt(rest.front());
        std::size_t used = 0;
        for (; used < std::min(arithmetic.lanes, rest.size()) && exponentAt(rest[used]) == exponent; ++used)
            group.load(used, batch.key(attemptAt(rest[used])).rsa(), batch.signature(attemptAt(rest[used])));
        for (const std::uint32_t next : rest.subspan(used, std::min(used, rest.size() - used)))
            prefetchBytes(batch.signature(attemptAt(next)));
        group.raise(exponent);
        for (std::size_t lane = 0; lane < used; ++lane) {
            const Attempt& attempt = attemptAt(rest[lane]);
            accepted[rest[lane]] =
                blockMatches(batch.key(attempt).rsa(), attempt.algorithm, group.block(lane), batch.payload(attempt));
        }
        rest = rest.subspan(used);
    }
    rejectNonCoprime(work, accepted);
}

} // namespace sigmill
