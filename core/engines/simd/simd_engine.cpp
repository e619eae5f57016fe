#include "engines/simd/simd_engine.h"

#include "engines/known_answers.h"
#include "engines/simd/curves/curve_verifier.h"
#include "engines/simd/lane_timing.h"
#include "engines/simd/lane_variants.h"
#include "engines/simd/rsa_verifier.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace sigmill {
namespace {

class SimdEngine final : public Engine {
public:
    SimdEngine(LaneVariant variant, const TablePolicy& policy) : variant_(std::move(variant)), tables_(policy) {}

    const Device& device() const override { return device_; }
    bool supports(Shape shape) const override { return shape.sizeClass != 0; }
    std::string variant(const Work&) const override { return variant_.name; }

    BatchHint batchHint(Shape shape) const override {
        if (shape.family() != Family::Rsa)
            return {(shape.sizeClass > 256 ? 2 : 4) * variant_.curves.p256.capacity, device_.computeUnits};
        const std::size_t kilobits = std::max(shape.sizeClass / 1024, 1U);
        return {2048 / (kilobits * kilobits) * variant_.arithmetic.lanes, device_.computeUnits};
    }

    void prepare(Shape shape, std::stop_token stop) override {
        if (!supports(shape))
            throw EngineFailure(
                shape.family() == Family::Rsa
                    ? Note(PHRASE("core", "Only OpenSSL takes a key with so long a modulus or exponent."))
                    : Note(PHRASE("core", "Only OpenSSL takes a key on this curve.")));
        const std::scoped_lock lock(mutex_);
        if (tested_.contains(shape))
            return;
        selfTest(shape, stop);
        tested_.insert(shape);
    }

    bool trailsOpenSsl(Shape shape, const std::stop_token& stop) override {
        if (!variant_.needsTiming)
            return false;
        // RSA's schemes share the arithmetic, and so a timing.
        if (shape.family() == Family::Rsa)
            shape.scheme = Scheme::Pkcs1;
        const std::scoped_lock lock(timing_);
        if (!trails_.contains(shape))
            trails_.emplace(shape, lanesTrailOpenSsl(variant_, shape, stop));
        return trails_.at(shape);
    }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        prepare(work.shape, stop);
        if (work.shape.family() == Family::Rsa) {
            verifyRsaInLanes(variant_.arithmetic, work, accepted, stop);
        } else {
            verifyCurveInLanes(variant_.curves, tables_, work, accepted, stop);
            settleUndecided(work, accepted, stop);
        }
    }

private:
    /// Gives every lane a valid attempt and an invalid one, at full length. OpenSSL may not answer for the lanes.
    void selfTest(Shape shape, const std::stop_token& stop) {
        KnownAnswers known = makeCanaries(shape);
        // The second round is shifted by one lane.
        for (int round = 0; round < 2; ++round) {
            Bytes accepted(known.expected.size());
            if (shape.family() == Family::Rsa)
                verifyRsaInLanes(variant_.arithmetic, known.work(), accepted, stop);
            else
                verifyCurveInLanes(variant_.curves, tables_, known.work(), accepted, stop);
            if (accepted != known.expected)
                throw WrongAnswer(Note(PHRASE("core", "The simd variant %1 failed its self-test with %2-bit keys."),
                                       variant_.name, shape.sizeClass));
            std::rotate(known.attempts.begin(), known.attempts.begin() + 1, known.attempts.end());
            std::rotate(known.expected.begin(), known.expected.begin() + 1, known.expected.end());
        }
    }

    Device device_ = simdDevice();
    LaneVariant variant_;
    TableCache tables_;
    std::mutex mutex_;
    std::set<Shape> tested_;
    std::mutex timing_;
    std::map<Shape, bool> trails_;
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
            return makeSimdEngine(candidate, TablePolicy());
        known += (known.empty() ? "" : ", ") + candidate.name;
    }
    if (known.empty())
        throw EngineFailure(simdDevice().problem);
    throw UsageError(
        Note(PHRASE("core", "The simd engine has no variant \"%1\" on this processor. It has: %2."), variant, known));
}

std::shared_ptr<Engine> makeSimdEngine(const LaneVariant& variant, const TablePolicy& policy) {
    return std::make_shared<SimdEngine>(variant, policy);
}

} // namespace sigmill
