#include "bench/input_stage.h"

#include "bench/bench_targets.h"
#include "bench/file_stage.h"
#include "bench/workload_profile.h"

#include <algorithm>
#include <cmath>

namespace sigmill {
namespace {

class InputBench {
public:
    InputBench(Catalog& catalog, const BenchPlan& plan, const BenchObserver& observer, std::stop_token stop)
        : catalog_(catalog), plan_(plan), observer_(observer), stop_(std::move(stop)) {}

    std::vector<BenchResult> run() && {
        spec_ = preparedForTiming(plan_.files, stop_);
        const Paths files = Run(spec_).input().files();
        mostPasses_ = std::max<std::size_t>(mostFiles / (files.size() + 1), 1);
        observer_.progress(Note(PHRASE("core", "Opening the devices")), 0);
        targets_ = openBenchTargets(catalog_, plan_, stop_);
        for (const BenchTarget& target : targets_) {
            BenchResult& result =
                results_.emplace_back(BenchResult{.stage = Stage::File, .input = inputTitle(plan_.files.signatures)});
            measureTarget(target, result, [&] { return measure(target, result); });
            observer_.result(results_.size() - 1, result, true);
        }
        return std::move(results_);
    }

private:
    static constexpr std::size_t mostFiles = 100'000;

    struct Timed {
        Summary summary;
        /// From the end of the untimed records on.
        std::vector<Milestone> course;

        double steadySeconds() const { return course.size() < 2 ? 0 : course.back().seconds - course.front().seconds; }
        std::uint64_t steadyRecords() const {
            return course.empty() ? 0 : course.back().records - course.front().records;
        }
    };

    /// False if the device took none of the records.
    bool measure(const BenchTarget& target, BenchResult& result) {
        announce(result, 0);
        // This builds the kernels and fills the page cache.
        Timed job = runJob(target, 1);
        const auto own = std::ranges::find(job.summary.devices, result.device, &DeviceShare::id);
        if (own == job.summary.devices.end() || own->records == 0)
            return false;
        result.variant = own->variant;
        result.pool = job.summary.counts.records();
        if (const std::uint64_t others = verifiedRecords(job.summary) - own->records; others > 0)
            result.detail = Note(PHRASE("core", "Other devices verified %1 of the %2 records."), others, result.pool);

        if (readSeconds_ == 0)
            timeReadingOf(result.pool);
        result.readSeconds = readSeconds_;
        // No machine's results say what a curve without test keys costs.
        if (std::ranges::count(profile_.mix, 0U, &KeyShare::bits) == 0)
            result.profile = profile_;

        // The input is named again and again, until the job's steady part is long enough. A large input gets fewer
        // repeats.
        const double patience = 10 * std::max(plan_.seconds, 1.0);
        const auto isEnough = [&] {
            return (job.steadySeconds() >= plan_.seconds && job.steadyRecords() >= fewestTimed(result)) ||
                   job.steadySeconds() >= patience / 2;
        };
        std::size_t passes = 1;
        do {
            passes = passesAfter(job, result, patience);
            job = runJob(target, passes);
        } while (!isEnough() && passes < mostPasses_);

        // Very many files with hardly a record in them never get past the untimed ones.
        setRates(result, job.steadySeconds() > 0 ? steadyRates(job.course, result.pool, benchRepeats)
                                                 : std::vector{job.summary.perSecond()});
        return true;
    }

    /// Each repeat needs a whole pass, and a few chunks from each core, since those are released in bursts.
    static std::uint64_t fewestTimed(const BenchResult& result) {
        constexpr std::uint64_t recordsPerCore = 512;
        return benchRepeats * std::max<std::uint64_t>(result.pool, recordsPerCore * usableCores());
    }

    /// How often the next job should name the input, by the rate of this one.
    std::size_t passesAfter(const Timed& job, const BenchResult& result, double patience) const {
        constexpr double margin = 1.3;
        const auto pass = static_cast<double>(result.pool);
        const auto done = static_cast<double>(job.summary.counts.records());
        const auto steady = static_cast<double>(job.steadyRecords());
        const double rate = job.steadySeconds() > 0 ? steady / job.steadySeconds() : job.summary.perSecond();
        const double wanted =
            std::clamp(static_cast<double>(fewestTimed(result)), margin * plan_.seconds * rate, patience * rate);
        const double untimed = std::max(done - steady, static_cast<double>(untimedRecords(result.device)));
        const double records = std::max(untimed + wanted, done == pass ? 0 : margin * done);
        return static_cast<std::size_t>(std::min(std::ceil(records / pass), static_cast<double>(mostPasses_)));
    }

    /// The test tokens beside them are as many, so that the caches favour neither.
    void timeReadingOf(std::size_t records) {
        const auto timed = [&](const RunSpec& once, std::size_t pass) {
            constexpr std::size_t plenty = 1'000'000;
            const std::size_t passes = std::min({plenty / pass + 1, mostPasses_, std::size_t{1000}});
            return timeReading(repeated(once, passes), plan_.seconds / benchRepeats, stop_);
        };
        readSeconds_ = timed(spec_, records);
        const Pool tokens({.size = 500, .tokens = true, .realistic = true}, stop_);
        const std::size_t count = std::clamp<std::size_t>(records, 2000, 100'000);
        profile_.tokenReadSeconds = timed(PoolFile(tokens, stop_, count).once(), count);
    }

    static std::uint64_t verifiedRecords(const Summary& summary) {
        std::uint64_t records = 0;
        for (const DeviceShare& share : summary.devices)
            records += share.records;
        return records;
    }

    Timed runJob(const BenchTarget& target, std::size_t passes) {
        RunSpec spec = repeated(spec_, passes);
        spec.job.devices = {target.device.id};
        if (firstDevice_.empty()) {
            profile_.mix.clear();
            spec.job.consumers = {mixInto(profile_.mix)};
        }
        Timed timed;
        spec.job.watch = [&](const Progress& progress) {
            const std::uint64_t records = progress.counts.records();
            // The job has started over.
            if (!timed.course.empty() && records < timed.course.back().records)
                timed.course.clear();
            if (records > (timed.course.empty() ? untimedRecords(target.device.id) : timed.course.back().records))
                timed.course.push_back({progress.seconds, records});
            announce(results_.back(), std::min(timed.steadySeconds() / plan_.seconds, 1.0));
        };
        timed.summary = summaryOf(std::move(spec), enginesAround(target.engine, catalog_), stop_);
        check(timed.summary, target.device.id, passes);
        return timed;
    }

    void check(const Summary& summary, const std::string& device, std::size_t passes) {
        if (summary.interrupted)
            throw Stopped();
        if (!summary.inputFailures.empty())
            throw Error(summary.inputFailures.front());
        checkDevices(summary);
        if (verifiedRecords(summary) == 0)
            throw Error(withCause(Note(PHRASE("core", "There is nothing to measure: no signature could be checked.")),
                                  summary.failures.empty() ? Note() : summary.failures.front().detail));
        if (firstDevice_.empty()) {
            firstDevice_ = device;
            firstCounts_ = summary.counts;
        }
        const auto timesPasses = [passes](std::uint64_t count) { return count * passes; };
        if (!std::ranges::equal(firstCounts_.byReason, summary.counts.byReason, {}, timesPasses))
            throw WrongAnswer(Note(PHRASE("core", "Its verdicts are not those of the first run on %1."), firstDevice_));
    }

    /// A job that was too short is run again, and the progress then waits for the next.
    void announce(const BenchResult& result, double share) {
        done_ =
            std::max(done_, (static_cast<double>(results_.size() - 1) + share) / static_cast<double>(targets_.size()));
        observer_.progress(Note(PHRASE("core", "Measuring %1"), result.name), done_);
    }

    Catalog& catalog_;
    const BenchPlan& plan_;
    const BenchObserver& observer_;
    std::stop_token stop_;
    RunSpec spec_;
    std::size_t mostPasses_ = 1;
    InputProfile profile_;
    double readSeconds_ = 0;
    double done_ = 0;
    std::vector<BenchTarget> targets_;
    std::vector<BenchResult> results_;
    std::string firstDevice_;
    Counts firstCounts_;
};

} // namespace

RunSpec preparedForTiming(const RunSpec& files, const std::stop_token& stop) {
    if (!files.isRepeatable())
        throw UsageError(Note(PHRASE("core", "A benchmark reads its input many times, so that cannot be a pipe.")));
    RunSpec spec{.signatures = files.signatures, .keys = files.keys, .reading = files.reading};
    spec.reading.keepFields = false;
    spec.prepare(stop);
    return spec;
}

RunSpec repeated(const RunSpec& once, std::size_t passes) {
    RunSpec spec = once;
    for (std::size_t pass = 1; pass < passes; ++pass)
        spec.signatures.insert(spec.signatures.end(), once.signatures.begin(), once.signatures.end());
    return spec;
}

std::string inputTitle(const std::vector<std::filesystem::path>& paths) {
    const std::string first = paths.front().string();
    return paths.size() == 1 ? first : first + " +" + std::to_string(paths.size() - 1);
}

std::vector<BenchResult> benchInput(Catalog& catalog, const BenchPlan& plan, const BenchObserver& observer,
                                    const std::stop_token& stop) {
    return InputBench(catalog, plan, observer, stop).run();
}

} // namespace sigmill
