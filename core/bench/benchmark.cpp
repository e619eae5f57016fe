#include "bench/benchmark.h"

#include "bench/bench_targets.h"
#include "bench/file_stage.h"
#include "bench/input_stage.h"
#include "bench/workload_profile.h"

namespace sigmill {
namespace {

constexpr double benchInvalidShare = 0.01;

std::vector<PoolSpec> plannedPools(const BenchPlan& plan) {
    std::vector<PoolSpec> specs;
    const auto add = [&](PoolSpec spec) {
        spec.realistic = plan.realistic;
        spec.size = plan.poolSize;
        spec.invalid = benchInvalidShare;
        for (const std::size_t keyCount : plan.keyCounts) {
            spec.keyCount = keyCount;
            spec.tokens =
                plan.realistic && keyCount < spec.size && spec.scheme != Scheme::Raw && spec.scheme != Scheme::Fdh;
            specs.push_back(spec);
        }
    };
    for (const KeyType type : plan.keyTypes) {
        if (type != KeyType::Rsa) {
            add({.keyType = type});
            continue;
        }
        for (const unsigned bits : plan.bits)
            for (const Scheme scheme : plan.schemes)
                add({.bits = bits, .scheme = scheme});
    }
    return specs;
}

class BenchRun {
public:
    BenchRun(Catalog& catalog, const BenchPlan& plan, const BenchObserver& observer, std::stop_token stop)
        : catalog_(catalog), plan_(plan), observer_(observer), stop_(std::move(stop)) {}

    std::vector<BenchResult> run() && {
        announce(Note(PHRASE("core", "Opening the devices")), 0);
        const std::vector<BenchTarget> targets = openBenchTargets(catalog_, plan_, stop_);
        std::vector<std::pair<const BenchTarget*, Stage>> runs;
        for (const BenchTarget& target : targets)
            for (const Stage stage : plan_.stages)
                if (stage != Stage::Kernel || target.device.isOpenCl())
                    runs.emplace_back(&target, stage);
        if (runs.empty())
            throw UsageError(
                Note(PHRASE("core", "There is nothing to measure: only OpenCL devices have a kernel stage.")));

        const std::vector<PoolSpec> specs = plannedPools(plan_);
        steps_ = specs.size() * (runs.size() + 1);
        for (const PoolSpec& spec : specs) {
            const Note signing(PHRASE("core", "Signing with %1 test keys"), keyTitle(spec));
            const Pool pool(spec, stop_, [&](double share) { announce(signing, share); });
            ++step_;
            for (const auto& [target, stage] : runs)
                runStage(*target, stage, pool);
            file_.reset();
        }
        return std::move(results_);
    }

private:
    void announce(const Note& activity, double shareOfStep) const {
        observer_.progress(activity, (static_cast<double>(step_) + shareOfStep) / static_cast<double>(steps_));
    }

    void publish(bool finished) const { observer_.result(results_.size() - 1, results_.back(), finished); }

    void runStage(const BenchTarget& target, Stage stage, const Pool& pool) {
        BenchResult& result = results_.emplace_back(BenchResult{.keyType = pool.spec().keyType,
                                                                .bits = pool.keys().front()->bits(),
                                                                .keys = pool.keys().size(),
                                                                .scheme = pool.algorithm().scheme,
                                                                .stage = stage,
                                                                .pool = pool.size(),
                                                                .realistic = pool.spec().realistic});
        measureTarget(target, result, [&] { return measure(target.engine, pool, result); });
        publish(true);
        ++step_;
    }

    bool measure(const std::shared_ptr<Engine>& engine, const Pool& pool, BenchResult& result) {
        if (!engine->supports(shapeOf(pool)))
            return false;
        announce(Note(PHRASE("core", "Preparing %1 for %2 keys"), result.name, keyTitle(pool.spec())), 0);
        engine->prepare(shapeOf(pool), stop_);
        if (result.stage == Stage::File && !file_) {
            file_ = std::make_unique<PoolFile>(pool, stop_);
            readSeconds_ = timeReading(file_->repeatedFor(0), plan_.seconds / benchRepeats, stop_);
        }
        result.readSeconds = result.stage == Stage::File ? readSeconds_ : 0;

        const Note measuring(PHRASE("core", "Measuring %1 with %2 keys"), result.name, keyTitle(pool.spec()));
        announce(measuring, 0);
        const auto changed = [&] {
            announce(measuring, static_cast<double>(result.repeats) / benchRepeats);
            publish(false);
        };
        const Measurement measurement{engine, pool, plan_.seconds, stop_, result, changed};
        if (result.stage == Stage::Kernel)
            measureKernel(measurement);
        else if (result.stage == Stage::Memory)
            measureMemory(measurement);
        else
            measureFile(measurement, *file_, catalog_);
        if (result.stage == Stage::Memory && plan_.timeBatches)
            measureBatches(measurement);

        for (const EngineIncident& incident : engine->takeIncidents()) {
            if (!result.wrongAnswer)
                result.detail = incident.note;
            result.wrongAnswer |= incident.wrongAnswer;
        }
        return true;
    }

    Catalog& catalog_;
    const BenchPlan& plan_;
    const BenchObserver& observer_;
    std::stop_token stop_;
    /// Of the pool in hand, written when the first device needs it.
    std::unique_ptr<PoolFile> file_;
    double readSeconds_ = 0;
    std::vector<BenchResult> results_;
    std::size_t step_ = 0;
    std::size_t steps_ = 1;
};

} // namespace

BenchResults runBenchmark(Catalog& catalog, const BenchPlan& plan, const BenchObserver& observer,
                          const std::stop_token& stop) {
    if (!plan.files.signatures.empty())
        return {thisHost(), benchInput(catalog, plan, observer, stop)};
    return {thisHost(), BenchRun(catalog, plan, observer, stop).run()};
}

} // namespace sigmill
