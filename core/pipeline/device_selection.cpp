#include "pipeline/device_selection.h"

#include "base/note.h"
#include "engines/simd/simd_engine.h"

#include <algorithm>

namespace sigmill::pipeline {

DeviceSelection::DeviceSelection(const JobOptions& options, const EngineSource& engines, DeviceSet& devices,
                                 JobStats& stats)
    : options_(options), engines_(engines), devices_(devices), stats_(stats), all_(asks("all")),
      automatic_(options.devices.empty() || asks("auto")),
      simdVariant_(std::ranges::count(simdVariants(), options.variant) > 0) {}

bool DeviceSelection::asks(std::string_view id) const {
    return std::ranges::count(options_.devices, id) > 0;
}

void DeviceSelection::start(const std::stop_token& stop) {
    std::vector<std::string> named = options_.devices;
    std::erase_if(named, [](const std::string& id) { return id == "all" || id == "auto"; });
    const bool forced = !options_.variant.empty();
    if (forced && (all_ || automatic_))
        std::ranges::copy(devicesForVariant(stop), std::back_inserter(named));

    const auto isOpenCl = [](const std::string& id) { return engineKind(id) == EngineKind::OpenCl; };
    const bool forSimd =
        std::ranges::none_of(named, isOpenCl) || (simdVariant_ && std::ranges::count(named, simdId) > 0);
    if (forced && !named.empty() && std::ranges::count(named, openSslId) == std::ssize(named))
        throw UsageError(Note(PHRASE("core", "The openssl engine has no variants.")));
    for (const std::string& id : named)
        devices_.add({.id = id,
                      .variant = (forSimd ? engineKind(id) == EngineKind::Simd : isOpenCl(id)) ? options_.variant : "",
                      .named = true,
                      .awaited = options_.waitForDevices});

    if (all_ || (automatic_ && !forced)) {
        const bool hasSimd = simdDevice().usable();
        if (hasSimd)
            devices_.add({.id = simdId, .awaited = true, .onlyIfQuicker = !all_});
        if (all_ || !hasSimd)
            devices_.add({.id = openSslId, .awaited = true});
    }
}

/// A variant is forced in order to see it run, so its devices count as named.
std::vector<std::string> DeviceSelection::devicesForVariant(const std::stop_token& stop) const {
    std::vector<std::string> ids;
    if (!simdVariant_)
        for (const Device& device : engines_.list(stop).devices)
            if (device.isOpenCl() && device.usable() && (all_ || ids.empty()))
                ids.push_back(device.id);
    if (ids.empty())
        ids.emplace_back(simdId);
    return ids;
}

bool DeviceSelection::wantsMore(const Progress& progress, unsigned cores) const {
    // About what it takes to open a GPU and to load its cached kernels.
    constexpr double worthwhileSeconds = 1;
    constexpr double earliestForecast = 0.03;
    if (all_ || !automatic_ || !options_.variant.empty())
        return all_;
    // A core needs longer than that for this much of any input, so no forecast is waited for.
    constexpr std::uint64_t plentyOfBytes = std::uint64_t{128} << 20;
    if (progress.totalBytes > plentyOfBytes * cores)
        return true;
    if (progress.counts.records() == 0)
        return false;
    if (!progress.totalBytes || progress.inputBytes == 0)
        return progress.seconds > worthwhileSeconds / 2;
    const double left = static_cast<double>(*progress.totalBytes) / static_cast<double>(progress.inputBytes) - 1;
    return progress.seconds > earliestForecast && progress.seconds * left > worthwhileSeconds;
}

void DeviceSelection::addOpenClDevices(const std::stop_token& stop) {
    const DeviceList list = engines_.list(stop);
    // Advice on drivers says why no GPU takes part. Beside one that works, it would only distract from the verdicts.
    const auto isWorkingGpu = [](const Device& device) { return device.kind == DeviceKind::Gpu && device.usable(); };
    if (std::ranges::none_of(list.devices, isWorkingGpu))
        for (const Note& advice : list.advice)
            stats_.remark(advice);
    for (const Device& device : list.devices) {
        if (!(all_ ? device.isOpenCl() : suitsAuto(device)))
            continue;
        if (device.usable())
            devices_.add({.id = device.id, .name = device.name});
        else
            stats_.warn(withCause(Note(PHRASE("core", "%1 cannot be used."), device.id), device.problem));
    }
}

} // namespace sigmill::pipeline
