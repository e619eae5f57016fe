// The driver check: tries one device with known answers, equivalent rewrites and probes for compiler faults.
#pragma once

#include "probe/catalog.h"

#include <functional>
#include <map>

namespace sigmill {

enum class CheckStatus : std::uint8_t { Passed, Failed, Skipped };

/// "passed", "failed" or "skipped".
std::string_view name(CheckStatus status);

/// The files of a folder that shows one failure without Sigmill: their contents by name.
using Reproducer = std::map<std::string, std::string>;

struct CheckResult {
    /// For scripts, and the same on every device: "probe/long-loop", "known-answers/fp64/2048".
    std::string name;
    Note title;
    CheckStatus status = CheckStatus::Passed;
    /// What was tried, what went wrong, or why it was skipped.
    Note detail;
    /// It failed by a wrong answer, not by an error, a crash or a hang.
    bool wrongAnswer = false;
    /// Empty unless it failed in a kernel.
    Reproducer reproducer;
};

struct DeviceCheck {
    Device device;
    std::vector<CheckResult> checks;
    /// The kernel variants that are barred on the device after this check.
    std::vector<std::string> barred;

    /// No check failed.
    bool passed() const;
    bool wrongAnswer() const;
};

/// The callbacks run on the thread that called `checkDevice`.
struct CheckOptions {
    /// Chooses the rewrites and the operands.
    std::uint64_t seed = 1;
    /// If not empty, only the checks whose names hold one of these are run.
    std::vector<std::string> only;
    /// A check begins; `done` of the device's `total` are over.
    std::function<void(const Note& title, std::size_t done, std::size_t total)> onStart;
    std::function<void(const CheckResult&)> onResult;
};

/// Runs every check on one device, which takes minutes, and bars the kernel variants that fail. A device that cannot
/// be opened, or whose driver crashes or hangs, gives failed checks. Throws Stopped, and Error for an unknown id.
DeviceCheck checkDevice(Catalog& catalog, const std::string& id, const CheckOptions& options = {},
                        const std::stop_token& stop = {});

/// Writes a failed check's reproducer into a new folder under `parent` and returns that folder. Throws Error.
std::filesystem::path exportReproducer(const CheckResult& result, const std::filesystem::path& parent);

/// Runs an exported reproducer, or each one in a folder of them, on an OpenCL device. It bars nothing. Throws Stopped,
/// and Error for an unknown id or a folder that is no reproducer.
DeviceCheck replayReproducer(Catalog& catalog, const std::string& id, const std::filesystem::path& folder,
                             const std::stop_token& stop = {});

} // namespace sigmill
