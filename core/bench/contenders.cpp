#include "bench/contenders.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace sigmill {
namespace {

std::vector<Device> plannedDevices(Catalog& catalog, const std::vector<std::string>& ids, const std::stop_token& stop) {
    std::vector<Device> known = catalog.list(stop).devices;
    if (ids.empty()) {
        std::erase_if(known, [](const Device& device) { return !device.usable(); });
        return known;
    }
    std::vector<Device> devices;
    for (const std::string& id : ids) {
        if (std::ranges::count(devices, id, &Device::id) > 0)
            continue;
        const auto found = std::ranges::find(known, id, &Device::id);
        // The catalog has the words for an id that it does not list.
        devices.push_back(found != known.end() ? *found : catalog.open(id, {}, stop)->device());
    }
    return devices;
}

} // namespace

std::vector<Contender> openContenders(Catalog& catalog, const std::vector<std::string>& ids,
                                      const std::vector<std::string>& variants, const std::stop_token& stop) {
    const auto wanted = [&variants](const std::string& variant) {
        return std::ranges::count(variants, variant) + std::ranges::count(variants, "all") > 0;
    };
    std::vector<Contender> contenders;
    std::set<std::string> offered{"all"};
    bool allOpened = true;
    for (Device& device : plannedDevices(catalog, ids, stop)) {
        try {
            const std::size_t before = contenders.size();
            for (const std::string& variant : variants.empty() ? variants : catalog.variants(device.id, stop)) {
                offered.insert(variant);
                if (wanted(variant))
                    contenders.push_back({device, variant, catalog.open(device.id, variant, stop)});
            }
            if (contenders.size() == before)
                contenders.push_back({device, {}, catalog.open(device.id, {}, stop)});
        } catch (const EngineFailure& failure) {
            device.problem = failure.note();
            contenders.push_back({device});
            allOpened = false;
        }
    }
    for (const std::string& variant : variants)
        if (allOpened && !offered.contains(variant))
            throw Error(Note(PHRASE("core", "These devices have no variant called %1. Choose from: %2."), variant,
                             fmt::to_string(fmt::join(offered, ", "))));
    return contenders;
}

} // namespace sigmill
