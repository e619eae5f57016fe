#pragma once

#include "engines/opencl/runtime/store.h"
#include "model/device.h"

namespace sigmill {

/// The part of the cache that belongs to one device, driver version and version of Sigmill. Empty if `cache` is.
std::filesystem::path deviceFolder(const std::filesystem::path& cache, const Device& device, const char* part);

/// What this process or another has learnt about a device under its present driver. It never calls the driver.
/// Thread-safe.
class DeviceCache {
public:
    DeviceCache(const std::filesystem::path& cache, const Device& device)
        : store_(deviceFolder(cache, device, "facts")) {}

    std::optional<std::string> recall(const std::string& key) const { return store_.get(key); }
    void remember(const std::string& key, const std::string& value) { store_.put(key, value); }

    /// Rules a kernel variant out. An empty `why` lets it in again.
    void bar(const std::string& variant, const Note& why);
    /// Why the variant is ruled out, if it is.
    std::optional<Note> barred(const std::string& variant) const;

private:
    Store store_;
};

} // namespace sigmill
