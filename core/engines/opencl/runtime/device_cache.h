#pragma once

#include "model/device.h"

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>

namespace sigmill {

/// 32 hex digits of the SHA-256 of `text`, to name a file by.
std::string shortHash(std::string_view text);

/// Values by key in a cache folder, one file each. A file is checksummed and replaced atomically, so processes can
/// share the folder without locks, and a damaged entry is a missing one. Thread-safe.
class Store {
public:
    /// With an empty folder, or one that cannot be written, values last as long as the store.
    explicit Store(std::filesystem::path folder) : folder_(std::move(folder)) {}

    std::optional<std::string> get(const std::string& key) const;
    void put(const std::string& key, const std::string& value);

private:
    std::filesystem::path folder_;
    mutable std::mutex mutex_;
    std::map<std::string, std::string> unsaved_;
};

/// The part of the cache that belongs to one device, driver version and version of Sigmill. Empty if `cache` is.
std::filesystem::path deviceFolder(const std::filesystem::path& cache, const Device& device, const char* part);

inline Note barredNote(std::string_view variant, const Note& why) {
    return withCause(Note(PHRASE("core", "The kernel variant %1 is barred on this device:"), variant), why);
}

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
