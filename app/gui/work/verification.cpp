#include "work/verification.h"

#include "base/stopwatch.h"
#include "bench/pool_input.h"
#include "keys/load_keys.h"
#include "output/saved_run.h"
#include "output/verdict_writer.h"
#include "pipeline/inspection.h"
#include "pipeline/recorded_options.h"
#include "work/run_history.h"
#include "work/timed_input.h"

#include <QScopeGuard>

#include <algorithm>
#include <thread>

namespace sigmill::gui {
namespace {

/// The demo's records repeat, so a few thousand of them show all that there is to see.
constexpr ListLimits demoLimits{.failures = 20'000, .valid = demoPool().size};

/// As many as `--explain` takes. Further ones are diagnosed after the job, for a short while.
constexpr std::size_t alwaysDiagnosed = 1000;
constexpr double furtherDiagnosisSeconds = 2;

Request requestOf(const RunFacts& facts) {
    Request request{.reading = readOptionsOf(facts.options)};
    for (const std::filesystem::path& path : facts.keyPaths)
        request.keys.push_back(path == "-" ? path : facts.folder / path);
    for (const std::filesystem::path& path : facts.signaturePaths)
        request.signatures.push_back(path == "-" ? path : facts.folder / path);
    return request;
}

RunOptions optionsOf(const Request& request) {
    return recordedOptions(request.reading,
                           {.devices = request.devices, .crossCheck = request.crossCheck, .cores = request.threads});
}

} // namespace

Verification::Verification(Request request)
    : request_(std::move(request)), records_(request_.demo() ? demoLimits : ListLimits{}) {}

std::shared_ptr<Verification> Verification::open(const std::filesystem::path& savedRun, const std::stop_token& stop) {
    auto facts = std::make_shared<const RunFacts>(readRunFacts(savedRun));
    auto run = std::make_shared<Verification>(requestOf(*facts));
    readRunRecords(savedRun, run->records_, stop);
    run->reopened_ = run->ended_ = true;
    run->last_ = static_cast<const Progress&>(facts->summary);
    run->facts_ = std::move(facts);
    return run;
}

std::unique_ptr<Input> Verification::openInput(ReadOptions& reading, const std::stop_token& stop) {
    if (request_.demo())
        return std::make_unique<TimedInput>(repeatPool(std::make_shared<Pool>(demoPool(request_.demoKeys), stop), {}),
                                            std::chrono::duration<double>(request_.demoSeconds));
    if (!request_.keys.empty()) {
        reading.keys = loadKeys(request_.keys, stop, keyDigests_);
        const std::scoped_lock lock(mutex_);
        keys_ = reading.keys;
    }
    hashedInputs_ = !request_.repeatable() || !request_.report.empty() || isQuickToHash(request_.signatures);
    if (hashedInputs_)
        reading.digests = std::make_shared<FileDigests>();
    reading.keepEvidence = true;
    reading.keepFields = request_.hasNamesAndDates || !request_.fields.empty();
    return sigmill::openInput(request_.signatures, reading);
}

void Verification::run(const EngineSource& engines, const std::stop_token& stop) {
    ReadOptions reading = request_.reading;
    const std::unique_ptr<Input> input = openInput(reading, stop);
    RunFacts facts = factsAtStart(*input, request_.signatures, request_.keys, optionsOf(request_));
    {
        auto atStart = std::make_shared<const RunFacts>(facts);
        const std::scoped_lock lock(mutex_);
        facts_ = std::move(atStart);
    }
    Summary summary = runJob(*input, engines, stop);
    if (request_.out.empty())
        diagnoseRest(summary, stop);
    // A key file among a folder's signatures deserves no remark if it was loaded.
    std::erase_if(summary.remarks, [&](const Note& remark) {
        return remark.values.size() == 1 &&
               std::ranges::count(request_.keys, std::filesystem::path(remark.values.front())) > 0;
    });
    addFactsAtEnd(facts, std::move(summary), reading, *keyDigests_);
    facts.samples = samples();
    const auto whole = std::make_shared<const RunFacts>(std::move(facts));
    {
        const std::scoped_lock lock(mutex_);
        facts_ = whole;
        last_ = static_cast<const Progress&>(whole->summary);
        ended_ = true;
    }
    try {
        if (!request_.demo())
            addToHistory(*whole, records_);
    } catch (const Error& error) {
        const std::scoped_lock lock(mutex_);
        saveProblem_ = error.note();
    }
}

Summary Verification::runJob(Input& input, const EngineSource& engines, const std::stop_token& stop) {
    std::optional<VerdictWriter> writer;
    if (!request_.out.empty()) {
        request_.protectInputs(request_.out);
        writer.emplace(request_.out, RowOptions{.fields = request_.fields});
    }
    // Rows that are written need their diagnosis at once. Otherwise a thread of its own holds up no device.
    Job job(input, engines,
            {.devices = request_.devices,
             .waitForDevices = false,
             .crossCheck = request_.crossCheck,
             .explain = writer.has_value(),
             .keys = keys(stop),
             .cores = request_.threads});
    const std::jthread diagnostician([&](const std::stop_token& ended) {
        while (request_.out.empty() && !ended.stop_requested() && diagnosed_ < alwaysDiagnosed)
            if (!diagnoseNext())
                std::this_thread::sleep_for(std::chrono::milliseconds(10));
    });
    watch(&job);
    const auto unwatch = qScopeGuard([this] { watch(nullptr); });
    std::uint64_t position = 0;
    std::string listed;
    const Sink sink = [&](const Chunk& chunk) {
        evidence_.offer(chunk, position);
        position += chunk.records.size();
        listed.clear();
        records_.format(chunk, listed);
        records_.take(listed);
        if (writer)
            writer->write(chunk);
    };
    Summary summary = job.run(sink, stop);
    if (writer && !summary.interrupted)
        writer->commit();
    const std::scoped_lock lock(mutex_);
    history_.add(summary, true);
    last_ = static_cast<const Progress&>(summary);
    job_ = nullptr;
    return summary;
}

/// False if no further invalid record is listed and has its evidence.
bool Verification::diagnoseNext() {
    while (nextToDiagnose_ < records_.size() && verdictOf(records_[nextToDiagnose_].reason) != Verdict::Invalid)
        ++nextToDiagnose_;
    const auto kept = nextToDiagnose_ < records_.size() ? evidence_.find(records_[nextToDiagnose_].position) : nullptr;
    if (!kept)
        return false;
    const Chunk chunk = restoreRecord(kept->saved);
    const Row row = inspect(chunk, chunk.records.front(), keys({}).get()).row;
    ++beforeDiagnosis_.byReason[static_cast<std::size_t>(chunk.records.front().reason)];
    ++afterDiagnosis_.byReason[static_cast<std::size_t>(row.reason)];
    records_.diagnose(nextToDiagnose_++, row.reason, row.detail);
    ++diagnosed_;
    return true;
}

void Verification::diagnoseRest(Summary& summary, const std::stop_token& stop) {
    const pipeline::Stopwatch clock;
    while (!stop.stop_requested() && (diagnosed_ < alwaysDiagnosed || clock.seconds() < furtherDiagnosisSeconds) &&
           diagnoseNext()) {
    }
    for (std::size_t reason = 0; reason < reasonCount; ++reason)
        summary.counts.byReason[reason] += afterDiagnosis_.byReason[reason] - beforeDiagnosis_.byReason[reason];
    if (const std::size_t count = diagnosed_; count < summary.counts.of(Verdict::Invalid))
        summary.remarks.emplace_back(PHRASE("core", "Only the first %1 invalid records were diagnosed."), count);
}

void Verification::watch(const Job* job) {
    const std::scoped_lock lock(mutex_);
    if (job_ != nullptr)
        last_ = job_->progress();
    job_ = job;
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

Progress Verification::progress() const {
    const std::scoped_lock lock(mutex_);
    return job_ != nullptr ? job_->progress() : last_;
}

bool Verification::sample() {
    const std::scoped_lock lock(mutex_);
    return job_ != nullptr && history_.add(job_->progress());
}

std::vector<RateSample> Verification::samples() const {
    const std::scoped_lock lock(mutex_);
    return reopened_ ? facts_->samples : history_.samples();
}

std::shared_ptr<const RunFacts> Verification::facts() const {
    const std::scoped_lock lock(mutex_);
    return facts_;
}

std::shared_ptr<const Summary> Verification::summary() const {
    const std::scoped_lock lock(mutex_);
    return ended_ ? std::shared_ptr<const Summary>(facts_, &facts_->summary) : nullptr;
}

Note Verification::saveProblem() const {
    const std::scoped_lock lock(mutex_);
    return saveProblem_;
}

} // namespace sigmill::gui
