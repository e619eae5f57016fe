#include "work/verification.h"

#include "bench/pool_input.h"
#include "keys/load_keys.h"
#include "output/merge.h"
#include "run/options.h"
#include "run/run.h"
#include "work/mapped.h"
#include "work/run_history.h"
#include "work/timed_input.h"

#include <utility>

namespace sigmill::gui {
namespace {

/// The demo's records repeat, so a few thousand of them show all that there is to see.
constexpr ListLimits demoLimits{.failures = 20'000, .valid = demoPool().size};

Request requestOf(const RunFacts& facts) {
    const auto inFolder = [&](const std::filesystem::path& path) { return path == "-" ? path : facts.folder / path; };
    return {{.signatures = mapped(facts.signaturePaths, inFolder),
             .keys = mapped(facts.keyPaths, inFolder),
             .reading = readingOf(facts.options)}};
}

} // namespace

DemoScore scoreOf(const Pool& pool, const Summary& summary, const RecordList& listed) {
    const Counts& counts = summary.counts;
    DemoScore score;
    for (std::size_t record = 0; record < pool.size(); ++record)
        if (!pool.valid(record))
            score.planted += counts.records() / pool.size() + (record < counts.records() % pool.size() ? 1 : 0);
    score.exact = !summary.wrongAnswer && counts.of(Verdict::Invalid) == score.planted &&
                  counts.of(Verdict::Valid) + score.planted == counts.records();
    for (std::size_t index = 0; index < listed.size() && score.exact; ++index)
        score.exact = pool.valid(listed[index].position % pool.size()) == (listed[index].reason == Reason::None);
    return score;
}

Verification::Verification(Request request)
    : request_(std::move(request)),
      records_(std::make_shared<RecordList>(request_.demo() ? demoLimits : ListLimits{})) {}

std::shared_ptr<Verification> Verification::open(const Paths& shares, const std::stop_token& stop) {
    auto records = std::make_shared<RecordList>();
    // One share alone is shown as what it is, and not as a run whose other shares are missing.
    auto facts = std::make_shared<const RunFacts>(shares.size() == 1 ? readRunFacts(shares.front())
                                                                     : mergeRuns(shares, *records, stop));
    if (shares.size() == 1)
        readRunRecords(shares.front(), *records, stop);
    auto run = std::make_shared<Verification>(requestOf(*facts));
    run->records_ = std::move(records);
    run->samples_ = facts->samples;
    run->reopened_ = run->ended_ = true;
    run->last_ = static_cast<const Progress&>(facts->summary);
    run->facts_ = std::move(facts);
    return run;
}

RunSpec Verification::spec() const {
    RunSpec spec = static_cast<const RunSpec&>(request_);
    spec.reading = request_.readingAt(std::time(nullptr));
    spec.list = records_;
    spec.job.explain = true;
    spec.job.waitForDevices = false;
    spec.job.consumers = {evidence_.consumer()};
    if (request_.demo())
        spec.input = [this](const ReadOptions&) {
            return std::make_unique<TimedInput>(repeatPool(pool_, {}),
                                                std::chrono::duration<double>(request_.demoSeconds));
        };
    return spec;
}

void Verification::run(const EngineSource& engines, const std::stop_token& stop) {
    if (request_.demo())
        pool_ = std::make_shared<const Pool>(demoPool(request_.demoKeys), stop);
    Run run(spec(), stop);
    hashedInputs_ = run.spec().reading.digests != nullptr;
    {
        auto atStart = std::make_shared<const RunFacts>(run.facts());
        const std::scoped_lock lock(mutex_);
        facts_ = std::move(atStart);
        keys_ = run.spec().reading.keys;
    }
    run.spec().job.watch = [&](const Progress& progress) {
        const std::vector<RateSample>& samples = run.history().samples();
        const std::scoped_lock lock(mutex_);
        last_ = progress;
        if (!samples.empty() && (samples_.empty() || samples_.back().seconds != samples.back().seconds)) {
            samples_ = samples;
            hasNewSamples_ = true;
        }
    };
    const auto whole = std::make_shared<const RunFacts>(run.execute(engines).facts);
    {
        const std::scoped_lock lock(mutex_);
        facts_ = whole;
        samples_ = whole->samples;
        ended_ = true;
    }
    try {
        if (!request_.demo() && !request_.pasted.any())
            addToHistory(*whole, *records_);
    } catch (const Error& error) {
        const std::scoped_lock lock(mutex_);
        saveProblem_ = error.note();
    }
}

std::shared_ptr<const KeySet> Verification::keys(const std::stop_token& stop) const {
    std::unique_lock lock(mutex_);
    if (reopened_ && !keys_ && !request_.keys.empty()) {
        lock.unlock();
        auto loaded = loadKeys(request_.keys, stop);
        lock.lock();
        keys_ = std::move(loaded);
    }
    return keys_;
}

bool Verification::sample() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(hasNewSamples_, false);
}

std::shared_ptr<const Summary> Verification::summary() const {
    const std::scoped_lock lock(mutex_);
    return ended_ ? std::shared_ptr<const Summary>(facts_, &facts_->summary) : nullptr;
}

} // namespace sigmill::gui
