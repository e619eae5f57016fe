// Calls that load drivers into this process. They belong in a child process or on a DriverThread.
#pragma once

#include "engines/opencl/runtime/driver.h"
#include "probe/listing.h"

namespace sigmill {

/// The devices of every driver that the loader finds, without ids.
std::vector<ListedDevice> describeDevices();

/// Opens a listed device. If this is the process's first OpenCL call and there are `safeIcds`, no other driver is
/// ever loaded.
std::shared_ptr<Driver> openDriver(const ListedDevice& listed, DriverOptions options,
                                   const std::vector<Icd>& safeIcds = {});

} // namespace sigmill
