#pragma once

#include "engines/engine.h"
#include "engines/opencl/runtime/device_cache.h"
#include "engines/opencl/runtime/opencl.h"
#include "engines/opencl/runtime/variant.h"

namespace sigmill {

struct DriverOptions {
    /// The folder for kernel binaries, timings and bars. Empty: they last as long as the driver.
    std::filesystem::path cache;
};

/// One open OpenCL device, and what is known about it under its present driver. Thread-safe. The constructor,
/// `build` and `features` call into the driver, so they belong on a DriverThread.
class Driver : public DeviceCache {
public:
    Driver(Device device, cl::Device handle, DriverOptions options = {});

    const Device& device() const { return device_; }
    cl::Device handle() const { return handle_; }
    cl::Context context() const { return context_; }

    /// Takes the binary from the cache if it is there and whole. Throws EngineFailure with the compiler's log.
    cl::Program build(const std::string& source, std::string options);
    /// The same without the cache, for a program that is needed once.
    cl::Program compile(const std::string& source, const std::string& options) const;

    /// The first call under a new driver may compile a probe.
    opencl::Features features();

    /// Null, or a mutex to hold from a launch's first command to its end. PoCL 3 keeps a kernel's code once for each
    /// width of grid but counts its users by kernel alone, and aborts when launches of different widths overlap.
    std::shared_ptr<std::mutex> launchMutex() const { return launchMutex_; }

    /// Incidents wait here for the engine's `takeIncidents`.
    void report(EngineIncident incident);
    std::vector<EngineIncident> takeIncidents();

private:
    std::optional<cl::Program> buildFromBinary(const std::string& binary, const std::string& options);

    Device device_;
    cl::Device handle_;
    cl::Context context_;
    DriverOptions options_;
    Store binaries_;
    std::shared_ptr<std::mutex> launchMutex_;
    std::mutex incidentsMutex_;
    std::vector<EngineIncident> incidents_;
};

} // namespace sigmill
