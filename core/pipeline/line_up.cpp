#include "pipeline/line_up.h"

#include "base/cause.h"
#include "engines/simd/simd_engine.h"

#include <algorithm>

namespace sigmill::pipeline {

LineUp::LineUp(const JobOptions& options, const EngineSource& engines, Crew& crew, Ledger& ledger)
    : options_(options), engines_(engines), crew_(crew), ledger_(ledger), all_(asks("all")),
      automatic_(options.devices.empty() || asks("auto")),
      simdVariant_(std::ranges::count(simdVariants(), options.variant) > 0) {}

bool LineUp::asks(std::string_view id) const {
    return std::ranges::count(options_.devices, id) > 0;
}

void LineUp::start(const std::stop_token& stop) {
    std::vector<std::string> named = options_.devices;
    std::erase_if(named, [](const std::string& id) { return id == "all" || id == "auto"; });
    const bool forced = !options_.variant.empty();
    if (forced && (all_ || automatic_))
        std::ranges::copy(devicesForVariant(stop), std::back_inserter(named));

    const auto isOpenCl = [](const std::string& id) { return id.starts_with("opencl:"); };
    const bool forSimd =
        std::ranges::none_of(named, isOpenCl) || (simdVariant_ && std::ranges::count(named, "simd") > 0);
    if (forced && !named.empty() && std::ranges::count(named, "openssl") == std::ssize(named))
        throw Error(Note(PHRASE("core", "The openssl engine has no variants.")));
    for (const std::string& id : named)
        crew_.enrol({.id = id,
                     .variant = (forSimd ? id == "simd" : isOpenCl(id)) ? options_.variant : "",
                     .named = true,
                     .awaited = options_.waitForDevices});

    if (all_ || (automatic_ && !forced)) {
        const bool hasSimd = simdDevice().usable();
        if (hasSimd)
            crew_.enrol({.id = "simd", .awaited = true});
        if (all_ || !hasSimd)
            crew_.enrol({.id = "openssl", .awaited = true});
    }
}

/// A variant is forced in order to see it run, so its devices count as named.
std::vector<std::string> LineUp::devicesForVariant(const std::stop_token& stop) const {
    std::vector<std::string> ids;
    if (!simdVariant_)
        for (const Device& device : engines_.list(stop).devices)
            if (device.isOpenCl() && device.usable() && (all_ || ids.empty()))
                ids.push_back(device.id);
    if (ids.empty())
        ids.emplace_back("simd");
    return ids;
}

bool LineUp::wantsMore(const Progress& progress, unsigned cores) const {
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

unsigned LineUp::coresToUse(const Progress& progress, unsigned cores) const {
    // Beside busy cores a GPU takes twice as long to open, which costs a long job more than those cores verify
    // meanwhile. One that takes longer than this is building its kernels, and is not waited for.
    constexpr double openingSeconds = 0.8;
    constexpr std::uint64_t longJobBytes = std::uint64_t{512} << 20;
    const auto opening = [](const DeviceShare& share) {
        return share.state == DeviceState::Preparing && share.id.starts_with("opencl:");
    };
    const bool holdsBack = (all_ || automatic_) && progress.seconds < openingSeconds &&
                           progress.totalBytes > longJobBytes * cores && std::ranges::any_of(progress.devices, opening);
    return holdsBack ? std::max(cores / 8, 1U) : cores;
}

void LineUp::recruit(const std::stop_token& stop) {
    const DeviceList list = engines_.list(stop);
    for (const Note& advice : list.advice)
        ledger_.remark(advice);
    for (const Device& device : list.devices) {
        // On the same cores, a driver's build would cost more than it could gain over `simd`.
        if (!device.isOpenCl() || (!all_ && device.kind == DeviceKind::Cpu && simdDevice().usable()))
            continue;
        if (device.usable())
            crew_.enrol({.id = device.id, .name = device.name});
        else
            crew_.warn(withCause(Note(PHRASE("core", "%1 cannot be used."), device.id), device.problem));
    }
}

} // namespace sigmill::pipeline
