#include "engines/simd/curves/curve_verifier.h"

#include "crypto/curves/curve_group.h"
#include "engines/runs.h"
#include "engines/simd/curves/lane_inputs.h"

#include <algorithm>

namespace sigmill {
namespace {

const LaneCurve& laneCurveOf(const LaneCurves& curves, Shape shape) {
    if (shape.curve() == Curve::Ed25519)
        return curves.ed25519;
    return shape.curve() == Curve::P256 ? curves.p256 : curves.p384;
}

class CurveCall {
public:
    CurveCall(const LaneCurve& lanes, const Work& work, ByteSpan verdicts, const std::stop_token& stop)
        : lanes_(lanes), work_(work), stop_(stop), runs_(work), curve_(work.shape.curve()),
          generator_(groupOf(curve_).encode(groupOf(curve_).generator())), scratch_(lanes.scratchSize),
          verdicts_(verdicts.first(work.attempts.size())) {}

    void getTables(TableCache& cache) {
        uses_.reserve(1 + runs_.all().size());
        uses_.push_back({asText(generator_), verdicts_.size(), true});
        for (const KeyRun& run : runs_.all())
            uses_.push_back({asText(keyOf(run).point()), run.places.size()});
        cache.lookUp(lanes_, uses_);
        for (TableCache::Use& use : uses_)
            if (use.wanted != 0)
                cache.publish(use, build(asBytes(use.name), use.wanted));
    }

    void verify() {
        std::ranges::fill(verdicts_, static_cast<std::uint8_t>(LaneVerdict::Undecided));
        std::array<std::size_t, maxWindow + 1> recordsByWindow{};
        for (const TableCache::Use& use : std::span(uses_).subspan(1))
            recordsByWindow.at(use.table ? use.table->window() : 0) += use.records;
        // A vector without tables costs as much as two of OpenSSL's verifications, but on P-384 less than one.
        if (recordsByWindow[0] <= 2 && curve_ != Curve::P384)
            recordsByWindow[0] = 0;
        for (unsigned window = 0; window <= maxWindow; ++window)
            if (recordsByWindow[window] != 0)
                verifyWindow(window, recordsByWindow[window]);
    }

private:
    const CurveKey& keyOf(const KeyRun& run) const { return work_.batch.keys()[run.key]->curve(); }

    std::unique_ptr<const PointTable> build(ByteView point, unsigned window) const {
        throwIfStopped(stop_);
        auto table = std::make_unique<const PointTable>(lanes_, lanePoint(curve_, point), window, scratch_);
        LaneSignature trial = trialSignature(curve_, point);
        trial.key = table->words();
        LaneVerdict verdict = LaneVerdict::Undecided;
        lanes_.verify({&trial, 1, table->words(), window, window, &verdict}, scratch_.data<std::uint64_t>());
        if (verdict != LaneVerdict::Valid)
            throw WrongAnswer(Note(PHRASE("core", "The simd engine built a table that disagrees with OpenSSL.")));
        return table;
    }

    void verifyWindow(unsigned window, std::size_t records) {
        const std::size_t capacity = std::min(lanes_.capacity, records);
        std::vector<LaneSignature> signatures(capacity);
        std::vector<LanePoint> points(window == 0 ? capacity : 0);
        std::vector<std::uint32_t> places(capacity);
        std::vector<LaneVerdict> verdicts(capacity);
        const PointTable& generator = *uses_.front().table;
        std::size_t count = 0;
        for (std::size_t index = 1; index < uses_.size(); ++index) {
            const PointTable* table = uses_[index].table.get();
            if ((table != nullptr ? table->window() : 0) != window)
                continue;
            const KeyRun& run = runs_.all()[index - 1];
            for (const std::uint32_t place : run.places) {
                const Attempt& attempt = work_.batch[work_.attempts[place]];
                loader_.load(keyOf(run), work_.batch.signature(attempt), work_.batch.payload(attempt),
                             signatures[count]);
                if (table == nullptr)
                    points[count] = lanePoint(curve_, keyOf(run).point());
                signatures[count].key = table != nullptr ? table->words() : points[count].words;
                places[count++] = place;
                if (--records != 0 && count != capacity)
                    continue;
                throwIfStopped(stop_);
                lanes_.verify(
                    {signatures.data(), count, generator.words(), generator.window(), window, verdicts.data()},
                    scratch_.data<std::uint64_t>());
                for (; count > 0; --count)
                    verdicts_[places[count - 1]] = static_cast<std::uint8_t>(verdicts[count - 1]);
            }
        }
    }

    const LaneCurve& lanes_;
    const Work& work_;
    const std::stop_token& stop_;
    Runs runs_;
    Curve curve_;
    Bytes generator_;
    Pages scratch_;
    SignatureLoader loader_;
    /// The generator's, and then one for each run.
    std::vector<TableCache::Use> uses_;
    ByteSpan verdicts_;
};

} // namespace

void verifyCurveInLanes(const LaneCurves& curves, TableCache& cache, const Work& work, ByteSpan verdicts,
                        const std::stop_token& stop) {
    if (work.attempts.empty())
        return;
    CurveCall call(laneCurveOf(curves, work.shape), work, verdicts, stop);
    call.getTables(cache);
    call.verify();
}

void settleUndecided(const Work& work, ByteSpan verdicts, const std::stop_token& stop) {
    for (std::size_t place = 0; place < work.attempts.size(); ++place) {
        if (verdicts[place] != static_cast<std::uint8_t>(LaneVerdict::Undecided))
            continue;
        throwIfStopped(stop);
        const Attempt& attempt = work.batch[work.attempts[place]];
        const PublicKey& key = work.batch.key(attempt);
        const auto verifier = familyRow(key.family()).openSslVerifier(key);
        verdicts[place] =
            verifier->accepts(attempt.algorithm, work.batch.signature(attempt), work.batch.payload(attempt));
    }
}

} // namespace sigmill
