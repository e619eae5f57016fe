#include "engines/opencl/runtime/kernel_timing.h"

#include <fmt/format.h>

#include <limits>
#include <set>
#include <sstream>

namespace sigmill::opencl {
namespace {

std::string timingKey(const KernelFamily& family, const KernelConfig& config, Scheme scheme) {
    const ProgramText main = family.programs(config, scheme).front();
    return fmt::format("timing {} {}", shortHash(main.source), main.options);
}

/// The rate of a launch that stays on the device, made larger until it lasts long enough to time.
double measureRate(const Device& device, FamilyRunner& runner, Kernels kernels, const std::stop_token& stop) {
    constexpr double longEnough = 0.004;
    const unsigned sizeClass = kernels.config.sizeClass;
    const std::size_t mostRecords =
        std::min((std::size_t{48} << 20) / (sizeClass / 8), recordsWithin(launchBudget(device) / 4, sizeClass));
    // At this rate all records go into one launch.
    kernels.recordsPerSecond = 1e12;
    const std::size_t tile = kernels.config.tileRecords();
    // Whole work-groups for each compute unit, with room for the canaries.
    for (std::size_t records = std::max(device.computeUnits, 2U) * tile;; records *= 2) {
        const std::vector<std::uint32_t> attempts(records - tile / 2, 0);
        const Work work{kernels.canaries->batch, kernels.canaries->shape, attempts};
        const auto resident = runner.makeResident({kernels}, work, stop);
        Bytes accepted(attempts.size());
        double best = std::numeric_limits<double>::max();
        for (int repeat = 0; repeat < 3; ++repeat)
            best = std::min(best, resident->run(accepted, stop));
        if (best >= longEnough || records >= mostRecords)
            return static_cast<double>(records) / best;
    }
}

} // namespace

Timing measureTiming(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Kernels kernels,
                     const std::stop_token& stop) {
    Timing best;
    std::set<unsigned> groups;
    for (const unsigned group : kernels.config.layout.groups)
        groups.insert(groupWithin(group, kernels.largestGroup));
    for (const unsigned group : groups) {
        kernels.config.group = group;
        const double rate = measureRate(launcher.driver().device(), runner, kernels, stop);
        if (rate > best.recordsPerSecond)
            best = {group, rate};
    }
    launcher.driver().remember(timingKey(family, kernels.config, kernels.canaries->shape.scheme),
                               fmt::format("{} {}", best.group, best.recordsPerSecond));
    return best;
}

std::optional<Timing> recallTiming(const DeviceCache& cache, const KernelFamily& family, const KernelConfig& config,
                                   Scheme scheme) {
    Timing timing;
    std::istringstream text(cache.recall(timingKey(family, config, scheme)).value_or(""));
    return text >> timing.group >> timing.recordsPerSecond ? std::optional(timing) : std::nullopt;
}

} // namespace sigmill::opencl
