#include "engines/opencl/runtime/kernel_timing.h"

#include <fmt/format.h>

#include <limits>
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
    constexpr std::size_t mostBytes = std::size_t{48} << 20;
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
        for (int repeat = 0; repeat < 3; ++repeat) {
            const auto start = std::chrono::steady_clock::now();
            const double onDevice = resident->run(accepted, stop);
            const std::chrono::duration<double> onHost = std::chrono::steady_clock::now() - start;
            // Some drivers report no times.
            best = std::min(best, onDevice > 0 ? onDevice : onHost.count());
        }
        if (best >= longEnough || records * kernels.config.sizeClass / 8 >= mostBytes)
            return static_cast<double>(records) / best;
    }
}

} // namespace

Timing measureTiming(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Kernels kernels,
                     const std::stop_token& stop) {
    const std::size_t largestGroup = launcher.get(
        [program = kernels.programs.front(), kernel = family.mainKernel](const Driver& driver) {
            return cl::Kernel(program, kernel).getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(driver.handle());
        },
        stop);
    Timing best;
    for (const unsigned group : kernels.config.layout.groups) {
        if (group > largestGroup)
            break;
        kernels.config.group = group;
        const double rate = measureRate(launcher.driver().device(), runner, kernels, stop);
        if (rate > best.recordsPerSecond)
            best = {group, rate};
    }
    if (best.group == 0)
        throw EngineFailure(Note(PHRASE("core", "The device's work-groups are too small.")));
    launcher.driver().remember(timingKey(family, kernels.config, kernels.canaries->shape.scheme),
                               fmt::format("{} {:.0f}", best.group, best.recordsPerSecond));
    return best;
}

std::optional<Timing> recallTiming(const DeviceCache& cache, const KernelFamily& family, const KernelConfig& config,
                                   Scheme scheme) {
    Timing timing;
    std::istringstream text(cache.recall(timingKey(family, config, scheme)).value_or(""));
    return text >> timing.group >> timing.recordsPerSecond ? std::optional(timing) : std::nullopt;
}

} // namespace sigmill::opencl
