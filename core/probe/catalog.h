#pragma once

#include "engines/engine.h"

#include <filesystem>

namespace sigmill {

class Prober;
struct ListedDevice;

struct CatalogOptions {
    /// The `sigmill` program. Listing, first builds and checks run in it as a child process with a time limit, so
    /// that a driver that crashes or hangs takes only the child along. Empty: they run in this process.
    std::filesystem::path prober;
};

struct DeviceList {
    /// OpenCL devices, usable or not, then `simd` and `openssl`.
    std::vector<Device> devices;
    /// Why there is no OpenCL device, or how to get a missing one.
    std::vector<Note> advice;
};

/// Whether it is an OpenCL device that a long job brings in by itself.
bool suitsAuto(const Device& device);

/// Finds devices and opens engines on them. Thread-safe.
class Catalog {
public:
    explicit Catalog(const CatalogOptions& options = {});
    ~Catalog();

    /// Probes the drivers on the first call, which can take seconds. Throws only Stopped.
    DeviceList list(const std::stop_token& stop = {});

    /// As `list`, but without probing if the same drivers were listed without trouble before.
    DeviceList quickList(const std::stop_token& stop = {});

    /// The names that `open` takes as a variant; none for `openssl`, which ignores one. Opens the device, and throws
    /// as `open` does.
    std::vector<std::string> variants(const std::string& id, const std::stop_token& stop = {});

    /// The engine for a device id. `openssl` and `simd` never touch OpenCL. A `variant` forces that kernel variant.
    /// Throws EngineFailure for a device that cannot be used, and UsageError for an unknown id or variant.
    std::shared_ptr<Engine> open(const std::string& id, const std::string& variant = {},
                                 const std::stop_token& stop = {});

    /// For work on an OpenCL device that stays out of this process. Throws UsageError for an unknown id.
    ListedDevice locate(const std::string& id, const std::stop_token& stop = {});
    const Prober& prober() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace sigmill
