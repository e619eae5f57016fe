// Which OpenCL devices there are, found without loading a driver into this process.
#pragma once

#include "probe/prober.h"

namespace sigmill {

/// A device, and how any process finds it again.
struct ListedDevice {
    Device device;
    /// Its place among the platform's devices, which tells two cards of one model apart.
    unsigned position = 0;
    /// The driver that offers it. Empty where that is the only one.
    std::vector<Icd> icds;
};

inline auto membersOf(ListedDevice& listed) {
    auto& [id, name, kind, vendor, platform, driver, units, memory, fp64, sharesMemory, problem] = listed.device;
    return std::tie(id, name, kind, vendor, platform, driver, units, memory, fp64, sharesMemory, problem,
                    listed.position, listed.icds);
}

struct Listing {
    /// In the order of their ids. A driver that failed stands here as one unusable device.
    std::vector<ListedDevice> devices;
    std::vector<Note> advice;
    /// The drivers that are safe to load, if some are not. Otherwise empty.
    std::vector<Icd> safeIcds;
    /// The files that the drivers are made of.
    std::vector<std::string> libraries;
};

/// Asks each driver in a child of its own, all at once. Throws only Stopped.
Listing probeDrivers(const Prober& prober, const std::stop_token& stop);

/// The children's side of `probeDrivers`.
extern const Service listingService, libraryService;

} // namespace sigmill
