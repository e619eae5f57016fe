#pragma once

#include "engines/opencl/runtime/driver_thread.h"
#include "engines/opencl/runtime/launch_buffers.h"

namespace sigmill::opencl {

/// A recipe that is built for a scheme.
// NOLINTNEXTLINE(bugprone-exception-escape): opencl.hpp's move assignment throws if the driver refuses a release.
struct Kernels {
    KernelConfig config;
    Programs programs;
    /// The padding program of `raw`, with which new tables are tried. Only for a variant that uses them.
    cl::Program rawPadding;
    std::shared_ptr<const KnownAnswers> canaries;
    /// The largest work-group that the driver takes for `exponentiate`.
    std::size_t largestGroup = 0;
    /// As tuning measured it; 0 if it has not.
    double recordsPerSecond = 0;

    /// The records that take about this long, in whole tiles, up to a limit.
    std::size_t recordsIn(double seconds, std::size_t most) const;
};

/// Builds kernels and launches them on one device, with no call into the driver that cannot be abandoned. Thread-safe.
/// Its members throw as an engine's do.
class Launcher {
public:
    Launcher(std::shared_ptr<Driver> driver, std::string buildOptions);
    ~Launcher();

    Features features(const std::stop_token& stop);
    Kernels build(const KernelConfig& config, Scheme scheme, const std::stop_token& stop);
    /// Throws WrongAnswer unless the kernels get all known answers right.
    void selfTest(const Kernels& kernels, const std::stop_token& stop);

    TableCache& tables() { return tables_; }

    /// One launch, staged in a slot of its own.
    class StagedLaunch {
    public:
        StagedLaunch(Launcher& launcher, const Kernels& kernels, const Work& work, std::span<const Run> runs,
                     const std::stop_token& stop);
        ~StagedLaunch();

        /// Sets `accepted` at the runs' places. Only the first call uploads. Returns as `LaunchBuffers::run` does.
        double run(ByteSpan accepted, const std::stop_token& stop, bool timed = false);

    private:
        void sendTables(const Kernels& kernels, const std::stop_token& stop);
        LaunchOrder orderFor(const Launch& launch, Programs programs) const;
        /// Runs a driver call on the slot, which is not used again if that fails.
        void onSlot(std::function<void(LaunchBuffers&)> call, const std::stop_token& stop);

        Launcher& launcher_;
        Launch launch_;
        bool usesTables_;
        std::shared_ptr<LaunchBuffers> slot_;
        LaunchOrder order_;
    };

    /// Runs as many launches, one after the other, as the runs need.
    void verify(const Kernels& kernels, const Work& work, std::span<const Run> runs, ByteSpan accepted,
                const std::stop_token& stop);

private:
    cl::Program program(const std::string& source, const std::string& options, const std::stop_token& stop);
    std::shared_ptr<LaunchBuffers> takeSlot(const std::stop_token& stop);
    void discard(std::vector<std::shared_ptr<LaunchBuffers>> slots) noexcept;

    std::shared_ptr<Driver> driver_;
    std::string buildOptions_;
    DriverThread thread_;
    TableCache tables_;
    std::mutex mutex_;
    std::vector<std::shared_ptr<LaunchBuffers>> idle_;
    std::map<std::string, cl::Program> programs_;
};

} // namespace sigmill::opencl
