#include "engines/opencl/runtime/device_cache.h"

#include "base/encoding.h"
#include "crypto/hash.h"
#include "syntax/packed_values.h"

#include <fmt/format.h>

#include <fstream>
#include <random>
#include <sstream>

namespace sigmill {
namespace {

/// An entry's first line: the format's version, and a checksum that also ties the value to its key.
std::string entryHeading(const std::string& key, std::string_view value) {
    return "sigmill-cache 2 " + shortHash(shortHash(value) + key);
}

bool saveEntry(const std::filesystem::path& path, const std::string& text) {
    std::error_code error;
    std::filesystem::create_directories(path.parent_path(), error);
    // No fsync: an entry that a power cut tears fails its checksum.
    const std::filesystem::path draft = fmt::format("{}.{:08x}", path.string(), std::random_device()());
    std::ofstream file(draft, std::ios::binary);
    file << text;
    file.close();
    if (file)
        std::filesystem::rename(draft, path, error);
    if (file && !error)
        return true;
    std::filesystem::remove(draft, error);
    return false;
}

} // namespace

std::string shortHash(std::string_view text) {
    return toHex(digestOf(Hash::Sha256, asBytes(text)).view().first(16));
}

std::optional<std::string> Store::get(const std::string& key) const {
    const std::scoped_lock lock(mutex_);
    if (const auto found = unsaved_.find(key); found != unsaved_.end())
        return found->second;
    if (folder_.empty())
        return std::nullopt;
    std::ifstream file(folder_ / shortHash(key), std::ios::binary);
    std::string heading;
    if (!std::getline(file, heading))
        return std::nullopt;
    std::ostringstream rest;
    rest << file.rdbuf();
    std::string value = std::move(rest).str();
    return heading == entryHeading(key, value) ? std::optional(std::move(value)) : std::nullopt;
}

void Store::put(const std::string& key, const std::string& value) {
    const std::scoped_lock lock(mutex_);
    if (!folder_.empty() && saveEntry(folder_ / shortHash(key), entryHeading(key, value) + '\n' + value))
        unsaved_.erase(key);
    else
        unsaved_[key] = value;
}

std::filesystem::path deviceFolder(const std::filesystem::path& cache, const Device& device, const char* part) {
    if (cache.empty())
        return {};
    const std::string identity =
        packed(SIGMILL_VERSION, device.platform, device.name, device.driver, device.computeUnits);
    return cache / "devices" / shortHash(identity) / part;
}

void DeviceCache::bar(const std::string& variant, const Note& why) {
    remember("barred " + variant, why.empty() ? "" : packed(why));
}

std::optional<Note> DeviceCache::barred(const std::string& variant) const {
    const std::string stored = recall("barred " + variant).value_or("");
    ByteCursor in(asBytes(stored));
    return stored.empty() ? std::nullopt : std::optional(unpacked<Note>(in));
}

} // namespace sigmill
