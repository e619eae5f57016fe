#pragma once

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

} // namespace sigmill
