#include "probe/listing.h"

#include "probe/platforms.h"
#include "system/environment.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <future>

namespace sigmill {
namespace {

/// A host with eight GPUs and no persistence daemon needs a good part of this.
constexpr std::chrono::seconds listingLimit{30};
constexpr const char* nvidiaLibrary = "libnvidia-opencl.so.1";

struct DriverAnswer {
    Listing listing;
    bool failed = false;
    /// It loads, and offers no device.
    bool idle = false;
};

DriverAnswer askDriver(const Prober& prober, const Icd& icd, bool hasSiblings, const std::stop_token& stop) {
    const std::vector<Icd> icds = hasSiblings ? std::vector{icd} : std::vector<Icd>{};
    DriverAnswer answer;
    try {
        prober.ask({listingService, packed(icd), icds, listingLimit}, stop, answer.listing.devices,
                   answer.listing.advice, answer.listing.libraries, answer.idle);
    } catch (const Error& error) {
        const Device device{
            .name = icd.fileName, .kind = DeviceKind::Other, .driver = icd.library, .problem = error.note()};
        answer = {.listing = {.devices = {{device}}}, .failed = true};
    }
    for (ListedDevice& listed : answer.listing.devices)
        listed.icds = icds;
    return answer;
}

bool hasUnregisteredNvidiaDriver(const Prober& prober, const std::vector<Icd>& icds, const std::stop_token& stop) {
    if (std::ranges::any_of(icds, [](const Icd& icd) { return icd.library.find("nvidia") != std::string::npos; }))
        return false;
    bool loads = false;
    try {
        prober.ask({libraryService, packed(nvidiaLibrary), {}, listingLimit}, stop, loads);
    } catch (const Error&) {
        // A library that cannot even be loaded is not worth registering.
    }
    return loads;
}

/// Two ICD files can lead to one driver, and a preloaded runtime answers for them all.
void addNewDevices(std::vector<ListedDevice>& devices, const std::vector<ListedDevice>& more) {
    const auto place = [](const ListedDevice& listed) {
        return std::tie(listed.device.platform, listed.device.driver, listed.device.name, listed.position);
    };
    for (const ListedDevice& listed : more)
        if (std::ranges::none_of(devices, [&](const ListedDevice& known) { return place(known) == place(listed); }))
            devices.push_back(listed);
}

void numberDevices(std::vector<ListedDevice>& devices) {
    std::ranges::stable_sort(devices, {}, [](const ListedDevice& listed) {
        return std::pair(!listed.device.usable(), listed.device.kind != DeviceKind::Gpu);
    });
    for (std::size_t i = 0; i < devices.size(); ++i)
        devices[i].device.id = "opencl:" + std::to_string(i);
}

void adviseOnListedDrivers(Listing& listing, const std::vector<Icd>& used) {
    const auto sameFile = [](const std::filesystem::path& one, const std::filesystem::path& other) {
        return one.filename() == other.filename();
    };
    for (const Icd& listed : listedIcds())
        if (!usesListedIcds() &&
            std::ranges::none_of(used, [&](const Icd& icd) { return sameFile(icd.library, listed.library); }))
            listing.advice.emplace_back(
                PHRASE(
                    "core",
                    "OCL_ICD_FILENAMES names %1, but OCL_ICD_VENDORS is set and decides which drivers are used. Unset it, or add an ICD file to its folder."),
                listed.library);
}

/// `idle` are the libraries of drivers that load, and offer no device.
void adviseOnMissingDevices(Listing& listing, bool nvidiaLoads, std::vector<std::string> idle) {
    // Other drivers are often installed without their hardware. PoCL always has the CPU.
    const bool idlePocl =
        std::erase_if(idle, [](const auto& library) { return library.find("pocl") != std::string::npos; }) > 0;
    if (idlePocl)
        listing.advice.emplace_back(PHRASE(
            "core",
            "PoCL is installed, but offers no device. It needs a folder that it can write to: if your home folder is read-only, set POCL_CACHE_DIR."));
    const auto isNvidia = [](const ListedDevice& listed) { return listed.device.platform.starts_with("NVIDIA"); };
    if (nvidiaLoads && std::ranges::none_of(listing.devices, isNvidia))
        listing.advice.emplace_back(
            PHRASE(
                "core",
                "NVIDIA's OpenCL driver is installed, but no ICD file tells the loader of it. Write the line %1 into /etc/OpenCL/vendors/nvidia.icd, or into nvidia.icd in a folder that OCL_ICD_VENDORS names."),
            nvidiaLibrary);
    else if (listing.devices.empty() && !idle.empty())
        listing.advice.emplace_back(
            PHRASE(
                "core",
                "No OpenCL driver offers a device, though these are installed: %1. For AMD and Intel GPUs, your user needs access to /dev/dri. PoCL (pocl-opencl-icd) runs OpenCL on the CPU."),
            fmt::format("{}", fmt::join(idle, ", ")));
    else if (listing.devices.empty() && !idlePocl)
        listing.advice.emplace_back(PHRASE(
            "core",
            "No OpenCL driver offers a device, so only the CPU engines can verify. Install your GPU vendor's OpenCL driver, or PoCL (pocl-opencl-icd) to run OpenCL on the CPU."));
}

void serveListing(ByteCursor& request, const Reply& reply) {
    const auto icd = unpacked<Icd>(request);
    Listing listing{describeDevices()};
    const bool offersNone = listing.devices.empty() && !icd.library.empty();
    if (const auto trouble = offersNone ? troubleLoading(icd.library) : std::nullopt)
        listing.advice.emplace_back(PHRASE("core", "The driver that %1 names cannot be loaded: %2"), icd.fileName,
                                    *trouble);
    for (const std::filesystem::path& library : loadedLibraries())
        listing.libraries.push_back(library.string());
    reply(packed(listing.devices, listing.advice, listing.libraries, offersNone && listing.advice.empty()));
}

void serveLibraryTrial(ByteCursor& request, const Reply& reply) {
    reply(packed(!troubleLoading(std::string(request.text()))));
}

} // namespace

Listing probeDrivers(const Prober& prober, const std::stop_token& stop) {
    std::vector<Icd> icds = installedIcds();
    // Within one process the loader loads all drivers or none. It may also know of drivers that have no ICD file.
    if (icds.empty() || (icds.size() > 1 && !prober.isolates()))
        icds = {{.fileName = "OpenCL"}};
    std::vector<std::future<DriverAnswer>> answers;
    answers.reserve(icds.size());
    for (const Icd& icd : icds)
        answers.push_back(std::async(std::launch::async, askDriver, prober, icd, icds.size() > 1, stop));
    const bool nvidiaLoads = hasUnregisteredNvidiaDriver(prober, icds, stop);

    Listing listing;
    std::vector<std::string> idle;
    for (std::size_t i = 0; i < icds.size(); ++i) {
        const auto [part, failed, isIdle] = answers[i].get();
        if (isIdle)
            idle.push_back(icds[i].library);
        addNewDevices(listing.devices, part.devices);
        listing.advice.insert(listing.advice.end(), part.advice.begin(), part.advice.end());
        listing.libraries.insert(listing.libraries.end(), part.libraries.begin(), part.libraries.end());
        if (!failed)
            listing.safeIcds.push_back(icds[i]);
    }
    if (listing.safeIcds.size() == icds.size())
        listing.safeIcds.clear();
    numberDevices(listing.devices);
    adviseOnListedDrivers(listing, installedIcds());
    adviseOnMissingDevices(listing, nvidiaLoads, std::move(idle));
    return listing;
}

const Service listingService{"list", serveListing};
const Service libraryService{"library", serveLibraryTrial};

} // namespace sigmill
