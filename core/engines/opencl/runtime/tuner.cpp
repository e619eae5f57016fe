#include "engines/opencl/runtime/tuner.h"

#include "base/note.h"
#include "engines/opencl/runtime/driver.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace sigmill::opencl {
namespace {

struct Timing {
    unsigned group = 0;
    double recordsPerSecond = 0;
};

/// The rate of launches that stay on the device, made larger until they last long enough to time.
double measureRate(Launcher& launcher, const Kernels& kernels, unsigned computeUnits, const std::stop_token& stop) {
    constexpr double longEnough = 0.004;
    constexpr std::size_t mostBytes = std::size_t{48} << 20;
    const KernelConfig& config = kernels.config;
    // Whole work-groups for each compute unit, with room for the canaries.
    for (std::size_t records = std::size_t{std::max(computeUnits, 2U)} * config.tileRecords();; records *= 2) {
        const std::vector<std::uint32_t> attempts(records - config.tileRecords() / 2, 0);
        const Work work{kernels.canaries->batch, kernels.canaries->shape, attempts};
        const Runs runs(work);
        Launcher::StagedLaunch flight(launcher, kernels, work, runs.all(), stop);
        Bytes accepted(attempts.size());
        double best = std::numeric_limits<double>::max();
        for (int repeat = 0; repeat < 3; ++repeat) {
            const auto start = std::chrono::steady_clock::now();
            const double onDevice = flight.run(accepted, stop, true);
            const std::chrono::duration<double> onHost = std::chrono::steady_clock::now() - start;
            // Some drivers report no times.
            best = std::min(best, onDevice > 0 ? onDevice : onHost.count());
        }
        if (best >= longEnough || records * config.sizeClass / 8 >= mostBytes)
            return static_cast<double>(records) / best;
    }
}

class Tuner {
public:
    Tuner(Launcher& launcher, Driver& driver, const OpenClOptions& options, Shape shape, std::stop_token stop)
        : launcher_(launcher), driver_(driver), options_(options), shape_(shape), stop_(std::move(stop)),
          features_(launcher.features(stop_)) {}

    Choice choose() {
        if (options_.variant.empty()) {
            Choice choice{general()};
            if (options_.tune)
                choice.tabled = fastest(true, choice.general.recordsPerSecond);
            return choice;
        }
        const Variant& forced = kernelVariant(options_.variant);
        if (!features_.covers(forced.needs))
            throw EngineFailure(
                Note(PHRASE("core", "This device lacks what the kernel variant %1 needs."), forced.name));
        if (const auto why = driver_.barred(options_.variant))
            throw EngineFailure(barredNote(forced, *why));
        Kernels kernels = tried(forced);
        if (!forced.usesTables())
            return {std::move(kernels)};
        return {general(), std::move(kernels)};
    }

private:
    static Note barredNote(const Variant& variant, const Note& why) {
        return withCause(Note(PHRASE("core", "The kernel variant %1 is barred on this device:"), variant.name), why);
    }

    std::optional<KernelConfig> configOf(const Variant& variant) const {
        return KernelConfig::make(variant, shape_.sizeClass, features_.cpu);
    }

    bool isOpen(const Variant& variant) const {
        return features_.covers(variant.needs) && configOf(variant) && !failed_.contains(&variant) &&
               !driver_.barred(std::string(variant.name));
    }

    bool yields(const Variant& variant) const {
        return std::ranges::any_of(
            variant.yieldsTo, [&](std::string_view other) { return !other.empty() && isOpen(kernelVariant(other)); });
    }

    std::string memoryKey(const Variant& variant) const {
        const KernelConfig config = configOf(variant).value();
        return fmt::format("timing {} {} {}", shortHash(config.arithmeticSource()), config.arithmeticOptions(),
                           options_.buildOptions);
    }

    std::optional<Timing> recalled(const Variant& variant) const {
        Timing timing;
        std::istringstream text(driver_.recall(memoryKey(variant)).value_or(""));
        return text >> timing.group >> timing.recordsPerSecond ? std::optional(timing) : std::nullopt;
    }

    /// Padding costs the same under every variant, so they are compared on the cheapest.
    Timing measure(const KernelConfig& config) {
        Kernels kernels = launcher_.build(config, Scheme::Pkcs1, stop_);
        launcher_.selfTest(kernels, stop_);
        Timing best;
        for (const unsigned group : config.form.groups) {
            if (group > kernels.largestGroup)
                break;
            kernels.config.group = group;
            const double rate = measureRate(launcher_, kernels, driver_.device().computeUnits, stop_);
            if (rate > best.recordsPerSecond)
                best = {group, rate};
        }
        if (best.group == 0)
            throw EngineFailure(Note(PHRASE("core", "The device's work-groups are too small.")));
        driver_.remember(memoryKey(*config.variant), fmt::format("{} {:.0f}", best.group, best.recordsPerSecond));
        return best;
    }

    /// Builds, tunes and self-tests. VariantBlocklist the variant if it gives a wrong answer.
    Kernels tried(const Variant& variant) {
        driver_.trying(std::string(variant.name));
        try {
            KernelConfig config = configOf(variant).value();
            Timing timing{config.group};
            if (options_.tune) {
                const auto before = recalled(variant);
                timing = before ? *before : measure(config);
            }
            config.group = timing.group;
            Kernels kernels = launcher_.build(config, shape_.scheme, stop_);
            kernels.recordsPerSecond = timing.recordsPerSecond;
            launcher_.selfTest(kernels, stop_);
            return kernels;
        } catch (const WrongAnswer& wrong) {
            driver_.bar(std::string(variant.name), wrong.note());
            throw WrongAnswer(barredNote(variant, wrong.note()));
        }
    }

    /// The next variant to try: one that has not been timed, or else the fastest.
    const Variant* candidate(bool tables, double toBeat) const {
        const Variant* best = nullptr;
        for (const Variant& variant : kernelVariants()) {
            if (variant.usesTables() != tables || !isOpen(variant) || yields(variant))
                continue;
            const auto timing =
                passed_.contains(&variant) ? Timing{0, passed_.at(&variant).recordsPerSecond} : recalled(variant);
            if (!options_.tune || !timing)
                return &variant;
            if (timing->recordsPerSecond > toBeat) {
                best = &variant;
                toBeat = timing->recordsPerSecond;
            }
        }
        return best;
    }

    std::optional<Kernels> fastest(bool tables, double toBeat) {
        while (const Variant* variant = candidate(tables, toBeat)) {
            if (passed_.contains(variant))
                return passed_.at(variant);
            try {
                passed_.emplace(variant, tried(*variant));
            } catch (const WrongAnswer& wrong) {
                noteFailure(*variant, {wrong.note(), true});
            } catch (const EngineFailure& failure) {
                noteFailure(*variant, {withCause(Note(PHRASE("core", "The kernel variant %1 failed:"), variant->name),
                                                 failure.note())});
            }
        }
        return std::nullopt;
    }

    void noteFailure(const Variant& variant, const EngineIncident& incident) {
        failed_.insert(&variant);
        driver_.report(incident);
        if (!worst_.wrongAnswer)
            worst_ = incident;
    }

    Kernels general() {
        if (auto kernels = fastest(false, 0))
            return *std::move(kernels);
        if (worst_.wrongAnswer)
            throw WrongAnswer(worst_.note);
        if (!worst_.note.empty())
            throw EngineFailure(worst_.note);
        const Variant& plainest = kernelVariants().front();
        throw EngineFailure(withCause(
            Note(PHRASE("core", "Every kernel variant is barred on this device, until \"sigmill check\" passes:")),
            driver_.barred(std::string(plainest.name)).value_or(Note())));
    }

    Launcher& launcher_;
    Driver& driver_;
    const OpenClOptions& options_;
    Shape shape_;
    std::stop_token stop_;
    Features features_;
    std::map<const Variant*, Kernels> passed_;
    std::set<const Variant*> failed_;
    EngineIncident worst_;
};

} // namespace

Choice chooseKernels(Launcher& launcher, Driver& driver, const OpenClOptions& options, Shape shape,
                     const std::stop_token& stop) {
    return Tuner(launcher, driver, options, shape, stop).choose();
}

} // namespace sigmill::opencl
