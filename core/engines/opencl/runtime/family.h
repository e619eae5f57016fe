// All that differs between kinds of signature on a device. A new family is a folder, and a line in families.cpp.
#pragma once

#include "engines/opencl/runtime/launcher.h"

#include <deque>

namespace sigmill::opencl {

/// A configuration that is built for a scheme.
struct Kernels {
    KernelConfig config;
    Programs programs;
    std::shared_ptr<const KnownAnswers> canaries;
    /// As the tuner measured it; 0 if it has not.
    double recordsPerSecond = 0;
    /// The main kernel's own limit.
    std::size_t largestGroup = 0;

    /// The records that take about this long, in whole tiles, up to a limit.
    std::size_t recordsIn(double seconds, std::size_t most) const {
        constexpr std::size_t untunedTiles = 16;
        const std::size_t tile = config.tileRecords();
        const auto records =
            recordsPerSecond > 0 ? static_cast<std::size_t>(recordsPerSecond * seconds) : untunedTiles * tile;
        return std::max<std::size_t>(std::min(records, most) / tile, 1) * tile;
    }
};

inline Note smallGroupsNote() {
    return Note(PHRASE("core", "The device's work-groups are too small."));
}

/// In seconds. A display's watchdog ends launches near 2 s, and some records take seven times as long as the usual.
inline constexpr double longestLaunch = 0.05;

/// The kernels that an engine uses for one shape. All have passed their self-test in this process.
struct Choice {
    /// Takes any key.
    Kernels general;
    /// For keys with many attempts, where a variant that needs tables is faster or forced.
    std::optional<Kernels> tabled;
};

struct ResidentLaunches final : Engine::Resident {
    /// The host's part after the launches. It also owns what they point to.
    std::function<void(ByteSpan accepted, const std::stop_token&)> finish;
    std::deque<StagedLaunch> launches;

    double run(ByteSpan accepted, std::stop_token stop) override {
        double seconds = 0;
        for (StagedLaunch& launch : launches)
            seconds += launch.run(accepted, stop, true);
        finish(accepted, stop);
        return seconds;
    }
};

/// Turns one family's work into launches on one device, and keeps its tables. Thread-safe. Its members do what the
/// engine's of the same name do. The tuner also calls them, with kernels that it may then reject.
class FamilyRunner {
public:
    virtual ~FamilyRunner() = default;
    virtual void verify(const Choice& choice, const Work& work, ByteSpan accepted, const std::stop_token& stop) = 0;
    /// The choice need not outlive the result, but for its canaries.
    virtual std::unique_ptr<Engine::Resident> makeResident(const Choice& choice, const Work& work,
                                                           const std::stop_token& stop) = 0;
    virtual std::string variant(const Choice& choice, const Work&) const {
        return std::string(choice.general.config.variant->name);
    }
    /// Whether every path through the kernels gets these answers right.
    virtual bool passes(const Kernels& kernels, const KnownAnswers& known, const std::stop_token& stop) {
        Bytes accepted(known.expected.size());
        verify({kernels}, known.work(), accepted, stop);
        return accepted == known.expected;
    }
};

/// One row of the table of families.
struct KernelFamily {
    /// In the order in which the tuner tries them: the plainest and quickest to build, then the most promising.
    std::span<const Variant> variants;
    std::vector<ProgramText> (*programs)(const KernelConfig& config, Scheme scheme);
    /// The kernel of the first program whose work-group size is tuned.
    const char* mainKernel;
    /// The scheme under which variants are timed, if one stands for all.
    std::optional<Scheme> timedScheme;
    /// With `forced`, the user has named the variant, and keys get their tables at once.
    std::unique_ptr<FamilyRunner> (*makeRunner)(Launcher& launcher, bool forced);

    /// Builds the programs side by side, and fits the work-group to the main kernel.
    Kernels build(Launcher& launcher, const KernelConfig& config, Scheme scheme, const std::stop_token& stop) const;
};

} // namespace sigmill::opencl
