#pragma once

#include "engines/opencl/runtime/driver_thread.h"
#include "syntax/packed_values.h"
#include "system/folders.h"

#include <chrono>
#include <functional>
#include <vector>

namespace sigmill {

inline constexpr const char* icdFolderVariable = "OCL_ICD_VENDORS";
/// Lists drivers' libraries. Khronos' loader reads it, and Debian's does not.
inline constexpr const char* icdListVariable = "OCL_ICD_FILENAMES";

/// The loader finds drivers through ICD files, each of which names one driver's library.
struct Icd {
    std::string fileName;
    std::string library;
};

inline auto membersOf(Icd& icd) {
    return std::tie(icd.fileName, icd.library);
}

/// The drivers of `icdListVariable`, each under a made-up file name.
std::vector<Icd> listedIcds();
/// Whether those count. They do unless `icdFolderVariable` is set, which is the way to leave a driver out.
bool usesListedIcds();

/// The files that the loader would read, by name, and then the listed drivers that count. A loader that was pointed at
/// something but a folder has no files.
std::vector<Icd> installedIcds();

/// A folder to point `icdFolderVariable` at, so that the loader loads these drivers and no others.
class IcdFolder {
public:
    explicit IcdFolder(const std::vector<Icd>& icds);
    /// With the closing slash that Khronos' loader wants.
    std::string setting() const { return (folder_.path() / "").string(); }

private:
    TemporaryFolder folder_;
};

/// Sends a probe's `packed` answer so far. A later one replaces it, unless the driver crashes first.
using Reply = std::function<void(const std::string&)>;

/// The driver crashed or hung in a child process.
class DriverDied : public EngineFailure {
public:
    using EngineFailure::EngineFailure;
};

class DriverHung : public DriverDied {
public:
    using DriverDied::DriverDied;
};

/// Work that a child process can be asked for. app/cli/probe.cpp lists them all.
struct Service {
    std::string_view name;
    void (*serve)(ByteCursor& request, const Reply& reply);
};

struct Probe {
    Service service;
    /// As `packed` gives it.
    std::string request;
    /// The only drivers to load. Empty: all.
    std::vector<Icd> icds;
    /// How long the probe may go without a message.
    std::chrono::seconds limit{};
};

/// Runs driver work where a crash or a hang does no harm: in `sigmill probe`.
class Prober {
public:
    /// Without a program, probes run on a thread of this process, which survives only a hang.
    explicit Prober(std::filesystem::path program) : program_(std::move(program)) {}

    bool isolates() const { return !program_.empty(); }

    /// Leaves the last reply in `answer`, even when it throws what the service threw, DriverDied or Stopped.
    void ask(const Probe& probe, const std::stop_token& stop, auto&... answer) const {
        run(
            probe, [&](ByteCursor& reply) { unpackInto(reply, answer...); }, stop);
    }

private:
    void run(const Probe& probe, const std::function<void(ByteCursor&)>& onReply, const std::stop_token& stop) const;

    std::filesystem::path program_;
};

/// The whole of `sigmill probe NAME REQUEST`.
[[noreturn]] void serveProbe(std::span<const Service> services, std::string_view name, std::string_view request);

} // namespace sigmill
