#include "engines/opencl/opencl_engine.h"

#include "engines/coprime.h"
#include "engines/opencl/runtime/driver.h"
#include "engines/opencl/runtime/tuner.h"
#include "system/cores.h"

#include <fmt/format.h>

#include <deque>

namespace sigmill::opencl {
namespace {

/// Fewer attempts under a key would leave too much of their last warp empty.
constexpr std::size_t shortestTableRun = 128;

bool suitsTable(const Run& run, Shape shape, bool forced) {
    return fitsTable(run.kind.bits, shape.sizeClass) && (forced || run.places.size() >= shortestTableRun);
}

/// A work's runs, dealt to the kernels that take them.
struct Deal {
    std::vector<Run> tabled;
    std::vector<Run> general;
};

class ResidentWork final : public Engine::Resident {
public:
    explicit ResidentWork(const Work& work) : work_(work), runs_(work) {}

    const Runs& runs() const { return runs_; }

    void stage(Launcher& launcher, const Kernels& kernels, std::span<const Run> runs, const std::stop_token& stop) {
        constexpr double longestLaunch = 0.05;
        constexpr std::size_t mostBytes = std::size_t{320} << 20;
        const std::size_t records = kernels.recordsIn(longestLaunch, mostBytes / (kernels.config.sizeClass / 8));
        for (const std::vector<Run>& part : splitIntoLaunches(kernels.config, runs, records))
            flights_.emplace_back(launcher, kernels, work_, part, stop);
    }

    double run(ByteSpan accepted, std::stop_token stop) override {
        double seconds = 0;
        for (Launcher::StagedLaunch& flight : flights_)
            seconds += flight.run(accepted, stop, true);
        rejectNonCoprime(work_, accepted);
        return seconds;
    }

private:
    Work work_;
    Runs runs_;
    std::deque<Launcher::StagedLaunch> flights_;
};

class OpenClEngine final : public Engine {
public:
    OpenClEngine(std::shared_ptr<Driver> driver, OpenClOptions options)
        : driver_(std::move(driver)), options_(std::move(options)),
          forced_(options_.variant.empty() ? nullptr : &kernelVariant(options_.variant)),
          launcher_(driver_, options_.buildOptions) {}

    const Device& device() const override { return driver_->device(); }

    bool supports(Shape shape) const override {
        return KernelConfig::make(forced_ ? *forced_ : kernelVariants().front(), shape.sizeClass, isCpu()).has_value();
    }

    void prepare(Shape shape, std::stop_token stop) override { choiceFor(shape, stop); }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        if (work.attempts.empty())
            return;
        const Choice& choice = choiceFor(work.shape, stop);
        const Runs runs(work);
        const Deal dealt = deal(choice, work, runs, false);
        if (choice.tabled)
            launcher_.verify(*choice.tabled, work, dealt.tabled, accepted, stop);
        launcher_.verify(choice.general, work, dealt.general, accepted, stop);
        rejectNonCoprime(work, accepted);
    }

    BatchHint batchHint(Shape shape) const override {
        const Choice& choice = *prepared(shape);
        // A CPU device works on all cores already, and a second call only hides the gaps. Any other needs many cores
        // to copy for it.
        if (isCpu())
            return {choice.general.recordsIn(0.02, SIZE_MAX), 2};
        constexpr std::size_t callBytes = std::size_t{8} << 20;
        return {choice.general.recordsIn(0.01, callBytes / (shape.sizeClass / 8)),
                std::clamp(usableCores() * 3 / 2, 4U, 24U)};
    }

    std::string variant(const Work& work) const override {
        const Choice& choice = *prepared(work.shape);
        const Runs runs(work);
        std::size_t suited = 0;
        for (const Run& run : runs.all())
            suited += suitsTable(run, work.shape, forced_ != nullptr) ? run.places.size() : 0;
        const bool tabled = choice.tabled && 2 * suited >= work.attempts.size();
        return std::string((tabled ? *choice.tabled : choice.general).config.variant->name);
    }

    std::vector<EngineIncident> takeIncidents() override { return driver_->takeIncidents(); }

    std::unique_ptr<Resident> makeResident(const Work& work, const std::stop_token& stop) override {
        const Choice& choice = choiceFor(work.shape, stop);
        auto resident = std::make_unique<ResidentWork>(work);
        const Deal dealt = deal(choice, work, resident->runs(), true);
        if (choice.tabled)
            resident->stage(launcher_, *choice.tabled, dealt.tabled, stop);
        resident->stage(launcher_, choice.general, dealt.general, stop);
        return resident;
    }

private:
    bool isCpu() const { return device().kind == DeviceKind::Cpu; }

    /// Work that will run again and again earns its tables at once.
    Deal deal(const Choice& choice, const Work& work, const Runs& runs, bool repeated) {
        Deal dealt;
        dealt.general.reserve(runs.all().size());
        for (const Run& run : runs.all()) {
            const bool tabled = choice.tabled && suitsTable(run, work.shape, forced_ != nullptr) &&
                                (forced_ || repeated ||
                                 launcher_.tables().earnsTable(work.batch.keys()[run.key]->rsa(), run.places.size()));
            (tabled ? dealt.tabled : dealt.general).push_back(run);
        }
        return dealt;
    }

    const Choice* prepared(Shape shape) const {
        const std::scoped_lock lock(mutex_);
        const auto found = choices_.find(shape);
        return found == choices_.end() ? nullptr : &found->second;
    }

    const Choice& choiceFor(Shape shape, const std::stop_token& stop) {
        if (const Choice* choice = prepared(shape))
            return *choice;
        if (!supports(shape))
            throw EngineFailure(Note(PHRASE("core", "This device has no kernel for keys of that size.")));
        // One shape at a time, or their timings would disturb each other.
        std::unique_lock preparing(preparing_, std::defer_lock);
        while (!preparing.try_lock_for(std::chrono::milliseconds(20)))
            if (stop.stop_requested())
                throw Stopped();
        if (const Choice* choice = prepared(shape))
            return *choice;

        const std::string rehearsal =
            fmt::format("rehearsed {} {} {}", shape.sizeClass, name(shape.scheme), options_.variant);
        if (options_.rehearse && !driver_->recall(rehearsal)) {
            options_.rehearse(shape, stop);
            driver_->remember(rehearsal, "yes");
        }
        Choice choice = chooseKernels(launcher_, *driver_, options_, shape, stop);
        const std::scoped_lock lock(mutex_);
        return choices_.emplace(shape, std::move(choice)).first->second;
    }

    std::shared_ptr<Driver> driver_;
    OpenClOptions options_;
    const Variant* forced_;
    Launcher launcher_;
    std::timed_mutex preparing_;
    mutable std::mutex mutex_;
    std::map<Shape, Choice> choices_;
};

} // namespace
} // namespace sigmill::opencl

namespace sigmill {

std::shared_ptr<Engine> makeOpenClEngine(std::shared_ptr<Driver> driver, OpenClOptions options) {
    return std::make_shared<opencl::OpenClEngine>(std::move(driver), std::move(options));
}

std::vector<std::string> openClVariants(const std::shared_ptr<Driver>& driver, const std::stop_token& stop) {
    const opencl::Features features = opencl::Launcher(driver, "").features(stop);
    std::vector<std::string> names;
    for (const opencl::Variant& variant : opencl::kernelVariants())
        if (features.covers(variant.needs))
            names.emplace_back(variant.name);
    return names;
}

} // namespace sigmill
