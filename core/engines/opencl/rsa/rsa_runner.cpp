#include "engines/opencl/rsa/rsa_runner.h"

#include "engines/opencl/rsa/launch.h"
#include "engines/opencl/rsa/reduction_table.h"
#include "engines/opencl/rsa/variants.h"
#include "engines/simd/coprime.h"

namespace sigmill::opencl {
namespace {

class RsaRunner final : public FamilyRunner {
public:
    RsaRunner(Launcher& launcher, bool forced) : launcher_(launcher), forced_(forced) {}

    void verify(const Choice& choice, const Work& work, ByteSpan accepted, const std::stop_token& stop) override {
        constexpr std::size_t mostPinnedBytes = std::size_t{32} << 20;
        const unsigned sizeClass = work.shape.sizeClass;
        const std::size_t fitting = mostLaunchRecords(launcher_.driver().device(), sizeClass) * (sizeClass / 8);
        const Runs runs(work);
        for (const Part& part : divide(choice, work, runs, false, std::min(mostPinnedBytes, fitting))) {
            StagedLaunch launch(launcher_, stop);
            stage(launch, part, work, stop);
            launch.run(accepted, stop);
        }
        rejectNonCoprime(work, accepted);
    }

    std::unique_ptr<Engine::Resident> makeResident(const Choice& choice, const Work& work,
                                                   const std::stop_token& stop) override {
        constexpr std::size_t mostBytes = std::size_t{320} << 20;
        const auto runs = std::make_shared<const Runs>(work);
        auto resident = std::make_unique<ResidentLaunches>();
        resident->finish = [work, runs](ByteSpan accepted, const auto&) { rejectNonCoprime(work, accepted); };
        for (const Part& part : divide(choice, work, *runs, true, mostBytes))
            stage(resident->launches.emplace_back(launcher_, stop, StagedLaunch::Loan::Resident), part, work, stop);
        return resident;
    }

    std::string variant(const Choice& choice, const Work& work) const override {
        const Runs runs(work);
        std::size_t suited = 0;
        for (const KeyRun& run : runs.all())
            suited += suitsTable(run, work.shape) ? run.places.size() : 0;
        const bool tabled = choice.tabled && 2 * suited >= work.attempts.size();
        return std::string((tabled ? *choice.tabled : choice.general).config.variant->name);
    }

private:
    /// What one launch takes.
    struct Part {
        const Kernels* kernels;
        std::vector<KeyRun> runs;
    };

    bool suitsTable(const KeyRun& run, Shape shape) const {
        // Fewer attempts under a key would leave too much of their last warp empty.
        constexpr std::size_t shortestRun = 128;
        return fitsTable(run.kind.bits, shape.sizeClass) && (forced_ || run.places.size() >= shortestRun);
    }

    /// Work that will be `repeated` earns its tables at once.
    std::vector<Part> divide(const Choice& choice, const Work& work, const Runs& runs, bool repeated,
                             std::size_t mostBytes) {
        std::vector<KeyRun> tabled;
        std::vector<KeyRun> general;
        general.reserve(runs.all().size());
        for (const KeyRun& run : runs.all()) {
            const bool hasTable =
                choice.tabled && suitsTable(run, work.shape) &&
                (forced_ || repeated || tables_.earnsTable(work.batch.keys()[run.key]->rsa(), run.places.size()));
            (hasTable ? tabled : general).push_back(run);
        }
        std::vector<Part> parts;
        const auto add = [&](const Kernels& kernels, std::span<const KeyRun> taken) {
            const std::size_t records = kernels.recordsIn(longestLaunch, mostBytes / (work.shape.sizeClass / 8));
            for (std::vector<KeyRun>& part : splitIntoLaunches(kernels.config, taken, records))
                parts.push_back({&kernels, std::move(part)});
        };
        if (choice.tabled)
            add(*choice.tabled, tabled);
        add(choice.general, general);
        return parts;
    }

    void stage(StagedLaunch& staged, const Part& part, const Work& work, const std::stop_token& stop) {
        const Kernels& kernels = *part.kernels;
        auto launch = std::make_unique<RsaLaunch>(kernels.config, work, part.runs, kernels.canaries.get());
        PlacedTables placed;
        if (kernels.config.variant->needsTables()) {
            std::vector<TableRef> tables;
            for (std::size_t key = 0; key < launch->layout().keys; ++key)
                tables.push_back(tables_.table(launch->key(key)->rsa()));
            placed = staged.place(tables, stop);
            if (!placed.sent.empty())
                tryNewTables(staged, kernels, *launch, placed, stop);
            launch->setTablePlaces(std::move(placed.places));
        }
        staged.stage(std::move(launch), kernels.programs, placed.buffer, stop);
    }

    /// Canaries have their own key, so they say nothing about another key's table.
    static void tryNewTables(StagedLaunch& staged, const Kernels& kernels, const RsaLaunch& launch,
                             const PlacedTables& placed, const std::stop_token& stop) {
        std::vector<KeyRef> keys;
        for (const std::size_t key : placed.sent)
            keys.push_back(launch.key(key));
        const KnownAnswers known = makeRandomTrials(kernels.config.sizeClass, keys);
        const Runs runs(known.work());
        std::vector<std::uint32_t> places;
        for (const KeyRun& run : runs.all())
            places.push_back(placed.places[placed.sent[run.key]]);
        auto trial = std::make_unique<RsaLaunch>(kernels.config, known.work(), runs.all());
        trial->setTablePlaces(std::move(places));
        staged.stage(std::move(trial), {kernels.programs.front(), kernels.programs.back()}, placed.buffer, stop);
        Bytes accepted(keys.size());
        staged.run(accepted, stop);
        if (accepted != known.expected)
            throw WrongAnswer(Note(PHRASE("core", "A key's reduction table gave a wrong result on the device.")));
    }

    Launcher& launcher_;
    bool forced_;
    TableCache tables_;
};

std::unique_ptr<FamilyRunner> makeRsaRunner(Launcher& launcher, bool forced) {
    return std::make_unique<RsaRunner>(launcher, forced);
}

} // namespace

const KernelFamily& rsaKernels() {
    // Padding costs the same under every variant, so they are compared on the cheapest.
    static const KernelFamily family{rsaVariants(), rsaPrograms, "exponentiate", Scheme::Pkcs1, makeRsaRunner};
    return family;
}

} // namespace sigmill::opencl
