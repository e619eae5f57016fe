#include "engines/simd/simd_engine.h"

#include "crypto/rsa/padding.h"
#include "engines/coprime.h"
#include "engines/known_answers.h"
#include "engines/runs.h"
#include "engines/simd/lane_group.h"
#include "engines/simd/lane_variants.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

namespace sigmill {
namespace {

/// And the line after them, where the digest lies.
void prefetchBytes(ByteView bytes) {
    constexpr std::size_t cacheLine = 64;
    for (std::size_t at = 0; at <= bytes.size(); at += cacheLine)
        __builtin_prefetch(bytes.data() + at);
}

class SimdEngine final : public Engine {
public:
    SimdEngine(std::string variant, const LaneArithmetic& arithmetic)
        : variant_(std::move(variant)), arithmetic_(arithmetic) {}

    const Device& device() const override { return device_; }
    bool supports(Shape shape) const override { return shape.sizeClass != 0; }
    std::string variant(const Work&) const override { return variant_; }

    BatchHint batchHint(Shape shape) const override {
        const std::size_t kilobits = std::max(shape.sizeClass / 1024, 1U);
        return {2048 / (kilobits * kilobits) * arithmetic_.lanes, device_.computeUnits};
    }

    void prepare(Shape shape, std::stop_token stop) override {
        if (!supports(shape))
            throw EngineFailure(Note(PHRASE("core", "Only OpenSSL takes a key with so long a modulus or exponent.")));
        const std::scoped_lock lock(mutex_);
        if (tested_.contains(shape))
            return;
        selfTest(shape, stop);
        tested_.insert(shape);
    }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        prepare(work.shape, stop);
        compute(work, accepted, stop);
    }

private:
    void compute(const Work& work, ByteSpan accepted, const std::stop_token& stop) const {
        const Batch& batch = work.batch;
        const auto attemptAt = [&](std::uint32_t place) -> const Attempt& { return batch[work.attempts[place]]; };
        const auto exponentAt = [&](std::uint32_t place) { return batch.key(attemptAt(place)).rsa().shortExponent(); };
        const std::vector<std::uint32_t> places = Runs(work).places();
        LaneGroup group(arithmetic_, work.shape.sizeClass);
        for (std::span rest(places); !rest.empty();) {
            if (stop.stop_requested())
                throw Stopped();
            const std::uint64_t exponent = exponentAt(rest.front());
            std::size_t used = 0;
            for (; used < std::min(arithmetic_.lanes, rest.size()) && exponentAt(rest[used]) == exponent; ++used)
                group.load(used, batch.key(attemptAt(rest[used])).rsa(), batch.signature(attemptAt(rest[used])));
            for (const std::uint32_t next : rest.subspan(used, std::min(used, rest.size() - used)))
                prefetchBytes(batch.signature(attemptAt(next)));
            group.raise(exponent);
            for (std::size_t lane = 0; lane < used; ++lane) {
                const Attempt& attempt = attemptAt(rest[lane]);
                accepted[rest[lane]] = blockMatches(batch.key(attempt).rsa(), attempt.algorithm, group.block(lane),
                                                    batch.payload(attempt));
            }
            rest = rest.subspan(used);
        }
        rejectNonCoprime(work, accepted);
    }

    /// Gives every lane a valid attempt and an invalid one, at full length.
    void selfTest(Shape shape, const std::stop_token& stop) const {
        KnownAnswers known = makeCanaries(shape);
        // The second round is shifted by one lane.
        for (int round = 0; round < 2; ++round) {
            Bytes accepted(known.expected.size());
            compute(known.work(), accepted, stop);
            if (accepted != known.expected)
                throw WrongAnswer(Note(PHRASE("core", "The simd variant %1 failed its self-test with %2-bit keys."),
                                       variant_, shape.sizeClass));
            std::rotate(known.attempts.begin(), known.attempts.begin() + 1, known.attempts.end());
            std::rotate(known.expected.begin(), known.expected.begin() + 1, known.expected.end());
        }
    }

    Device device_ = simdDevice();
    std::string variant_;
    const LaneArithmetic& arithmetic_;
    std::mutex mutex_;
    std::set<Shape> tested_;
};

} // namespace

Device simdDevice() {
    Device device{.id = simdId,
                  .name = "SIMD",
                  .driver = SIGMILL_VERSION,
                  .computeUnits = std::max(1U, std::thread::hardware_concurrency())};
    const auto variants = runnableLaneVariants();
    if (variants.empty())
        device.problem = Note(PHRASE("core", "This processor has neither AVX2 nor AVX-512 IFMA."));
    else
        device.name += " (" + variants.front().title + ")";
    return device;
}

std::vector<std::string> simdVariants() {
    std::vector<std::string> names;
    for (const LaneVariant& variant : runnableLaneVariants())
        names.push_back(variant.name);
    return names;
}

std::shared_ptr<Engine> makeSimdEngine(const std::string& variant) {
    std::string known;
    for (const LaneVariant& candidate : runnableLaneVariants()) {
        if (variant.empty() || variant == candidate.name)
            return makeSimdEngine(candidate.name, candidate.arithmetic);
        known += (known.empty() ? "" : ", ") + candidate.name;
    }
    if (known.empty())
        throw EngineFailure(simdDevice().problem);
    throw UsageError(
        Note(PHRASE("core", "The simd engine has no variant \"%1\" on this processor. It has: %2."), variant, known));
}

std::shared_ptr<Engine> makeSimdEngine(const std::string& variant, const LaneArithmetic& arithmetic) {
    return std::make_shared<SimdEngine>(variant, arithmetic);
}

} // namespace sigmill
