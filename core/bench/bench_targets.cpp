#include "bench/bench_targets.h"

#include "syntax/time.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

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
        // For an id that it does not list, the catalog throws an error that says why.
        devices.push_back(found != known.end() ? *found : catalog.open(id, {}, stop)->device());
    }
    return devices;
}

} // namespace

std::vector<BenchTarget> openBenchTargets(Catalog& catalog, const BenchPlan& plan, const std::stop_token& stop) {
    const std::vector<std::string>& variants = plan.variants;
    const auto wanted = [&variants](const std::string& variant) {
        return std::ranges::count(variants, variant) + std::ranges::count(variants, "all") > 0;
    };
    std::vector<BenchTarget> targets;
    std::set<std::string> offered{"all"};
    bool allOpened = true;
    for (Device& device : plannedDevices(catalog, plan.devices, stop)) {
        try {
            const std::size_t before = targets.size();
            for (const std::string& variant : variants.empty() ? variants : catalog.variants(device.id, stop)) {
                offered.insert(variant);
                if (wanted(variant))
                    targets.push_back({device, variant, catalog.open(device.id, variant, stop)});
            }
            if (targets.size() == before)
                targets.push_back({device, {}, catalog.open(device.id, {}, stop)});
        } catch (const EngineFailure& failure) {
            device.problem = failure.note();
            targets.push_back({device});
            allOpened = false;
        }
    }
    for (const std::string& variant : variants)
        if (allOpened && !offered.contains(variant))
            throw UsageError(Note(PHRASE("core", "These devices have no variant called %1. Choose from: %2."), variant,
                                  fmt::to_string(fmt::join(offered, ", "))));
    return targets;
}

void measureTarget(const BenchTarget& target, BenchResult& result, const std::function<bool()>& measure) {
    const Device& device = target.device;
    result.device = device.id;
    result.name = device.name;
    result.driver = device.driver;
    result.gpu = device.kind == DeviceKind::Gpu;
    result.variant = target.variant;
    result.date = rfc3339(std::time(nullptr));
    const auto giveUp = [&result, blank = result](BenchStatus status, const Note& why) {
        result = blank;
        result.status = status;
        result.detail = why;
    };
    try {
        if (!target.engine)
            giveUp(device.isOpenCl() ? BenchStatus::Failed : BenchStatus::Unsupported, device.problem);
        else if (!measure())
            giveUp(BenchStatus::Unsupported, Note(PHRASE("core", "It does not take this algorithm or key size.")));
    } catch (const WrongAnswer& wrong) {
        giveUp(BenchStatus::Failed, wrong.note());
        result.wrongAnswer = true;
    } catch (const EngineFailure& failure) {
        giveUp(BenchStatus::Failed, failure.note());
    }
}

} // namespace sigmill
