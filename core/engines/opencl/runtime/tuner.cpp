#include "engines/opencl/runtime/family.h"

#include <fmt/format.h>

#include <set>
#include <sstream>

namespace sigmill::opencl {
namespace {

struct Timing {
    unsigned group = 0;
    double recordsPerSecond = 0;
};

class Tuner {
public:
    Tuner(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Shape shape, std::stop_token stop)
        : launcher_(launcher), driver_(launcher.driver()), family_(family), runner_(runner), shape_(shape),
          stop_(std::move(stop)), features_(launcher.features(stop_)) {}

    Choice choose() {
        Choice choice{general()};
        choice.tabled = fastest(true, choice.general.recordsPerSecond);
        return choice;
    }

    Choice force(const Variant& forced) {
        if (!features_.covers(forced.needs))
            throw EngineFailure(
                Note(PHRASE("core", "This device lacks what the kernel variant %1 needs."), forced.name));
        if (const auto why = driver_.barred(std::string(forced.name)))
            throw EngineFailure(barredNote(forced.name, *why));
        Kernels kernels = tried(forced);
        if (!forced.needsTables())
            return {std::move(kernels)};
        return {general(), std::move(kernels)};
    }

private:
    std::optional<KernelConfig> configOf(const Variant& variant) const {
        return KernelConfig::make(variant, shape_.sizeClass, features_.cpu);
    }

    bool isOpen(const Variant& variant) const {
        return features_.covers(variant.needs) && configOf(variant) && !failed_.contains(&variant) &&
               !driver_.barred(std::string(variant.name));
    }

    bool yields(const Variant& variant) const {
        return std::ranges::any_of(family_.variants, [&](const Variant& other) {
            return std::ranges::count(variant.yieldsTo, other.name) > 0 && isOpen(other);
        });
    }

    std::string timingKey(const Variant& variant) const {
        const ProgramText main = family_.programs(configOf(variant).value(), shape_.scheme).front();
        return fmt::format("timing {} {}", shortHash(main.source), main.options);
    }

    std::optional<Timing> recalled(const Variant& variant) const {
        Timing timing;
        std::istringstream text(driver_.recall(timingKey(variant)).value_or(""));
        return text >> timing.group >> timing.recordsPerSecond ? std::optional(timing) : std::nullopt;
    }

    Kernels selfTested(const KernelConfig& config, Scheme scheme, double recordsPerSecond = 0) {
        Kernels kernels = family_.build(launcher_, config, scheme, stop_);
        kernels.recordsPerSecond = recordsPerSecond;
        if (!runner_.passes(kernels, makeSelfTest({config.sizeClass, scheme}, config.variant->needsTables()), stop_))
            throw WrongAnswer(Note(PHRASE("core", "The self-test for %1 at %2 bits gave a wrong verdict."),
                                   name(scheme), config.sizeClass));
        return kernels;
    }

    /// The rate of a launch that stays on the device, made larger until it lasts long enough to time.
    double measureRate(Kernels kernels) {
        constexpr double longEnough = 0.004;
        constexpr std::size_t mostBytes = std::size_t{48} << 20;
        // At this rate all records go into one launch.
        kernels.recordsPerSecond = 1e12;
        const std::size_t tile = kernels.config.tileRecords();
        // Whole work-groups for each compute unit, with room for the canaries.
        for (std::size_t records = std::max(driver_.device().computeUnits, 2U) * tile;; records *= 2) {
            const std::vector<std::uint32_t> attempts(records - tile / 2, 0);
            const Work work{kernels.canaries->batch, kernels.canaries->shape, attempts};
            const auto resident = runner_.makeResident({kernels}, work, stop_);
            Bytes accepted(attempts.size());
            double best = std::numeric_limits<double>::max();
            for (int repeat = 0; repeat < 3; ++repeat) {
                const auto start = std::chrono::steady_clock::now();
                const double onDevice = resident->run(accepted, stop_);
                const std::chrono::duration<double> onHost = std::chrono::steady_clock::now() - start;
                // Some drivers report no times.
                best = std::min(best, onDevice > 0 ? onDevice : onHost.count());
            }
            if (best >= longEnough || records * shape_.sizeClass / 8 >= mostBytes)
                return static_cast<double>(records) / best;
        }
    }

    Timing measure(const KernelConfig& config) {
        Kernels kernels = selfTested(config, family_.timedScheme.value_or(shape_.scheme));
        const std::size_t largestGroup = launcher_.get(
            [program = kernels.programs.front(), kernel = family_.mainKernel](const Driver& driver) {
                return cl::Kernel(program, kernel).getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(driver.handle());
            },
            stop_);
        Timing best;
        for (const unsigned group : config.layout.groups) {
            if (group > largestGroup)
                break;
            kernels.config.group = group;
            const double rate = measureRate(kernels);
            if (rate > best.recordsPerSecond)
                best = {group, rate};
        }
        if (best.group == 0)
            throw EngineFailure(Note(PHRASE("core", "The device's work-groups are too small.")));
        driver_.remember(timingKey(*config.variant), fmt::format("{} {:.0f}", best.group, best.recordsPerSecond));
        return best;
    }

    /// Builds, tunes and self-tests. Bars the variant if it gives a wrong answer.
    Kernels tried(const Variant& variant) {
        driver_.trying(std::string(variant.name));
        try {
            KernelConfig config = configOf(variant).value();
            const auto before = recalled(variant);
            const Timing timing = before ? *before : measure(config);
            config.group = timing.group;
            return selfTested(config, shape_.scheme, timing.recordsPerSecond);
        } catch (const WrongAnswer& wrong) {
            driver_.bar(std::string(variant.name), wrong.note());
            throw WrongAnswer(barredNote(variant.name, wrong.note()));
        }
    }

    /// The next variant to try: one that has not been timed, or else the fastest.
    const Variant* candidate(bool tables, double toBeat) const {
        const Variant* best = nullptr;
        for (const Variant& variant : family_.variants) {
            if (variant.needsTables() != tables || !isOpen(variant) || yields(variant))
                continue;
            const auto timing =
                passed_.contains(&variant) ? Timing{0, passed_.at(&variant).recordsPerSecond} : recalled(variant);
            if (!timing)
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
        const Variant& plainest = family_.variants.front();
        throw EngineFailure(withCause(
            Note(PHRASE("core", "Every kernel variant is barred on this device, until \"sigmill check\" passes:")),
            driver_.barred(std::string(plainest.name)).value_or(Note())));
    }

    Launcher& launcher_;
    Driver& driver_;
    const KernelFamily& family_;
    FamilyRunner& runner_;
    Shape shape_;
    std::stop_token stop_;
    Features features_;
    std::map<const Variant*, Kernels> passed_;
    std::set<const Variant*> failed_;
    EngineIncident worst_;
};

} // namespace

Choice chooseKernels(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Shape shape,
                     const Variant* forced, const std::stop_token& stop) {
    Tuner tuner(launcher, family, runner, shape, stop);
    return forced ? tuner.force(*forced) : tuner.choose();
}

} // namespace sigmill::opencl
