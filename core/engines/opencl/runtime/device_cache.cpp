#include "engines/opencl/runtime/device_cache.h"

#include "engines/opencl/runtime/fields.h"

namespace sigmill {

std::filesystem::path deviceFolder(const std::filesystem::path& cache, const Device& device, const char* part) {
    if (cache.empty())
        return {};
    const Fields identity{SIGMILL_VERSION, device.platform, device.name, device.driver,
                          std::to_string(device.computeUnits)};
    return cache / "devices" / shortHash(joinFields(identity)) / part;
}

void DeviceCache::bar(const std::string& variant, const Note& why) {
    remember("barred " + variant, joinFields(makeFields(why)));
}

std::optional<Note> DeviceCache::barred(const std::string& variant) const {
    const auto stored = recall("barred " + variant);
    if (!stored)
        return std::nullopt;
    Note why = FieldReader(splitFields(*stored)).note();
    return why.empty() ? std::nullopt : std::optional(std::move(why));
}

} // namespace sigmill
