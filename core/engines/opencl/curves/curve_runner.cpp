
#include "engines/opencl/curves/table_keeper.h"
#include "engines/opencl/curves/variants.h"

namespace sigmill::opencl {
namespace {

/// The work's records under each of its batch's keys.
std::vector<std::uint32_t> recordsByKey(const Work& work) {
    std::vector<std::uint32_t> counts(work.batch.keys().size());
    for (const std::uint32_t attempt : work.attempts)
        ++counts[work.batch[attempt].key];
    return counts;
}

/// The keys with `least` records or more, each once, and each record counted `weight` times.
std::vector<KeyUse> usesOf(const Work& work, std::span<const std::uint32_t> counts, std::uint64_t least,
                           std::uint64_t weight) {
    std::unordered_map<std::string_view, KeyUse> byPoint;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        const KeyRef& key = work.batch.keys()[index];
        if (counts[index] >= least)
            byPoint.try_emplace(asText(key->curve().point()), KeyUse{key}).first->second.records +=
                weight * counts[index];
    }
    std::vector<KeyUse> uses;
    uses.reserve(byPoint.size());
    for (auto& [point, use] : byPoint)
        uses.push_back(std::move(use));
    return uses;
}

/// Cuts the work into launches that keep to `longestLaunch`, and to an upload of about `mostBytes`.
std::vector<std::unique_ptr<Launch>> curveLaunches(const Kernels& kernels, const Work& work, const LaunchTables& tables,
                                                   std::size_t mostBytes) {
    // Beside a record of the tuner's, which walks the narrowest tables.
    constexpr std::size_t tableFreeWeight = 4;
    constexpr std::size_t leastWeight = 256;
    const std::size_t mostWeight = std::max(kernels.recordsIn(longestLaunch, SIZE_MAX), leastWeight);
    const std::size_t mostRecords = mostBytes / (4 * CurveSizes::of(work.shape.sizeClass).recordWords());
    std::vector<std::unique_ptr<Launch>> launches;
    for (std::size_t end = 0; end < work.attempts.size();) {
        const std::size_t first = end;
        const std::size_t last = std::min(work.attempts.size(), first + mostRecords);
        if ((last - first) * tableFreeWeight <= mostWeight)
            end = last;
        for (std::size_t weight = 0; end < last && weight < mostWeight; ++end)
            weight += tables.keys[work.batch[work.attempts[end]].key] == noTable ? tableFreeWeight : 1;
        launches.push_back(
            std::make_unique<CurveLaunch>(kernels.config, work, first, end, tables, kernels.canaries.get()));
    }
    return launches;
}

void decideOnHost(const Work& work, ByteSpan accepted, const std::stop_token& stop) {
    for (std::size_t place = 0; (place = asText(accepted).find(char{undecided}, place)) < work.attempts.size();
         ++place) {
        throwIfStopped(stop);
        const Attempt& attempt = work.batch[work.attempts[place]];
        const PublicKey& key = work.batch.key(attempt);
        const auto [signature, payload] = work.batch.resolved(attempt);
        accepted[place] = familyRow(key.family()).openSslVerifier(key)->accepts(attempt.algorithm, signature, payload);
    }
}

class CurveRunner final : public FamilyRunner {
public:
    CurveRunner(Launcher& launcher, bool forced) : launcher_(launcher), forced_(forced), keeper_(launcher) {}

    void verify(const Choice& choice, const Work& work, ByteSpan accepted, const std::stop_token& stop) override {
        const Kernels& kernels = choice.general;
        const std::vector<std::uint32_t> counts = recordsByKey(work);
        std::shared_ptr<const TableSet> set = keeper_.tables(kernels, stop);
        keeper_.count(kernels, work.batch.keys(), counts);
        const LaunchTables tables = set->tablesOf(work.batch.keys(), counts);
        if (!forced_ || !lacksTables(tables, counts))
            return run(kernels, work, *set, tables, accepted, stop);

        set.reset();
        const auto room = keeper_.lockSpareRoom(stop);
        set = tablesFor(kernels, work.attempts.size(), usesOf(work, counts, leastForcedRecords, 1), stop);
        run(kernels, work, *set, set->tablesOf(work.batch.keys(), counts), accepted, stop);
    }

    std::unique_ptr<Engine::Resident> makeResident(const Choice& choice, const Work& work,
                                                   const std::stop_token& stop) override {
        // Keys that recur within the work get the tables of a job this many times as long. The others get none, though
        // they too will come again.
        constexpr std::uint64_t repeats = 32;
        constexpr std::size_t mostBytes = std::size_t{256} << 20;
        const Kernels& kernels = choice.general;
        const std::vector<std::uint32_t> counts = recordsByKey(work);
        // The tuner times the canaries, which have a table already.
        const bool tuning = &work.batch == &kernels.canaries->batch;
        const std::uint64_t least = forced_ ? leastForcedRecords : leastTableRecords;
        const auto set =
            tuning ? keeper_.tables(kernels, stop)
                   : tablesFor(kernels, repeats * work.attempts.size(), usesOf(work, counts, least, repeats), stop);
        auto resident = std::make_unique<ResidentLaunches>();
        resident->finish = [work, set](ByteSpan accepted, const auto& halt) { decideOnHost(work, accepted, halt); };
        LaunchTables tables = set->tablesOf(work.batch.keys(), counts);
        if (tuning)
            tables.keys = {tables.canaryKey};
        for (auto& launch : curveLaunches(kernels, work, tables, mostBytes))
            resident->launches.emplace_back(launcher_, stop, StagedLaunch::Loan::Resident)
                .stage(std::move(launch), kernels.programs, set->buffer(), stop);
        return resident;
    }

    bool passes(const Kernels& kernels, const KnownAnswers& known, const std::stop_token& stop) override {
        const Work work = known.work();
        const std::vector<std::uint32_t> counts = recordsByKey(work);
        // One window wider than the narrowest, so that a row is built from more than one run.
        const TableSet set(
            launcher_, kernels,
            {CurveSizes::of(known.shape.sizeClass), narrowestWindow + 1, narrowest(usesOf(work, counts, 1, 1))},
            nullptr, stop);
        LaunchTables tables = set.tablesOf(work.batch.keys(), counts);
        Bytes tabled(known.expected.size());
        run(kernels, work, set, tables, tabled, stop);
        std::ranges::fill(tables.keys, noTable);
        Bytes untabled(known.expected.size());
        run(kernels, work, set, tables, untabled, stop);
        return tabled == known.expected && untabled == known.expected;
    }

private:
    static constexpr std::uint32_t leastForcedRecords = 2;

    static bool lacksTables(const LaunchTables& tables, std::span<const std::uint32_t> counts) {
        return !std::ranges::equal(tables.keys, counts, [](std::uint32_t table, std::uint32_t count) {
            return table != noTable || count < leastForcedRecords;
        });
    }

    static std::vector<KeyUse> narrowest(std::vector<KeyUse> uses) {
        for (KeyUse& use : uses)
            use.window = narrowestWindow;
        return uses;
    }

    std::shared_ptr<const TableSet> tablesFor(const Kernels& kernels, std::uint64_t records, std::vector<KeyUse> uses,
                                              const std::stop_token& stop) {
        TablePlan plan = planTables(CurveSizes::of(kernels.config.sizeClass), records, std::move(uses),
                                    tableRoom(launcher_.driver().device()));
        return std::make_shared<const TableSet>(launcher_, kernels, std::move(plan), nullptr, stop);
    }

    void run(const Kernels& kernels, const Work& work, const TableSet& set, const LaunchTables& tables,
             ByteSpan accepted, const std::stop_token& stop) {
        constexpr std::size_t mostPinnedBytes = std::size_t{12} << 20;
        const unsigned sizeClass = work.shape.sizeClass;
        const std::size_t fitting =
            mostLaunchRecords(launcher_.driver().device(), sizeClass) * 4 * CurveSizes::of(sizeClass).recordWords();
        for (auto& launch : curveLaunches(kernels, work, tables, std::min(mostPinnedBytes, fitting))) {
            StagedLaunch staged(launcher_, stop);
            staged.stage(std::move(launch), kernels.programs, set.buffer(), stop);
            staged.run(accepted, stop);
        }
        decideOnHost(work, accepted, stop);
    }

    Launcher& launcher_;
    bool forced_;
    TableKeeper keeper_;
};

std::unique_ptr<FamilyRunner> makeCurveRunner(Launcher& launcher, bool forced) {
    return std::make_unique<CurveRunner>(launcher, forced);
}

} // namespace

const KernelFamily& curveKernels() {
    static const KernelFamily family{curveVariants(), curvePrograms, "walk_tables", std::nullopt, makeCurveRunner};
    return family;
}

} // namespace sigmill::opencl
