#include "engines/simd/simd_engine.h"

#include "engines/coprime.h"
#include "engines/key_order.h"
#include "engines/simd/lane_group.h"
#include "engines/simd/lane_variants.h"
#include "rsa/padding.h"
#include "rsa/test_key.h"

#include <algorithm>
#include <mutex>
#include <numeric>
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

    Appetite appetite(Shape shape) const override {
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
        const auto exponentAt = [&](std::uint32_t place) { return batch.key(attemptAt(place)).shortExponent(); };
        const std::vector<std::uint32_t> places = placesByKey(work);
        LaneGroup group(arithmetic_, work.shape.sizeClass);
        for (std::span rest(places); !rest.empty();) {
            if (stop.stop_requested())
                throw Stopped();
            const std::uint64_t exponent = exponentAt(rest.front());
            std::size_t used = 0;
            for (; used < std::min(arithmetic_.lanes, rest.size()) && exponentAt(rest[used]) == exponent; ++used)
                group.load(used, batch.key(attemptAt(rest[used])), batch.signature(attemptAt(rest[used])));
            for (const std::uint32_t next : rest.subspan(used, std::min(used, rest.size() - used)))
                prefetchBytes(batch.signature(attemptAt(next)));
            group.raise(exponent);
            for (std::size_t lane = 0; lane < used; ++lane) {
                const Attempt& attempt = attemptAt(rest[lane]);
                accepted[rest[lane]] =
                    blockMatches(batch.key(attempt), attempt.algorithm, group.block(lane), batch.digest(attempt));
            }
            rest = rest.subspan(used);
        }
        rejectNonCoprime(work, accepted);
    }

    /// Gives every lane a valid attempt and an invalid one, at full length.
    void selfTest(Shape shape, const std::stop_token& stop) const {
        const TestKey signer(shape.sizeClass, 65537, 1);
        const Algorithm algorithm{.scheme = shape.scheme};
        std::mt19937_64 random;
        Batch batch;
        const std::uint32_t key = batch.addKey(signer.key());
        Bytes expected;
        for (std::size_t index = 0; index < 2 * arithmetic_.lanes; ++index) {
            Bytes digest(digestSize(algorithm, *signer.key()));
            std::generate(digest.begin() + 1, digest.end(), [&] { return static_cast<std::uint8_t>(random()); });
            const Bytes signature = signer.sign(algorithm, digest, random);
            const bool valid = (index + index / arithmetic_.lanes) % 2 == 0;
            digest.back() ^= valid ? 0 : 1;
            batch.add(key, algorithm, signature, digest);
            expected.push_back(valid);
        }
        std::vector<std::uint32_t> attempts(batch.size());
        std::iota(attempts.begin(), attempts.end(), 0);
        Bytes accepted(batch.size());
        compute({batch, shape, attempts}, accepted, stop);
        if (accepted != expected)
            throw WrongAnswer(Note(PHRASE("core", "The simd variant %1 failed its self-test with %2-bit keys."),
                                   variant_, shape.sizeClass));
    }

    Device device_ = simdDevice();
    std::string variant_;
    const LaneArithmetic& arithmetic_;
    std::mutex mutex_;
    std::set<Shape> tested_;
};

} // namespace

Device simdDevice() {
    Device device{.id = "simd",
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
    throw Error(
        Note(PHRASE("core", "The simd engine has no variant \"%1\" on this processor. It has: %2."), variant, known));
}

std::shared_ptr<Engine> makeSimdEngine(const std::string& variant, const LaneArithmetic& arithmetic) {
    return std::make_shared<SimdEngine>(variant, arithmetic);
}

} // namespace sigmill
