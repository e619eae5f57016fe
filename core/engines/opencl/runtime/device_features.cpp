#include "engines/opencl/runtime/device_features.h"

#include "engines/opencl/runtime/driver.h"
#include "engines/opencl/runtime/kernel_files.h"

namespace sigmill::opencl {
namespace {

/// Only success is cached, as the binary: a failure may be temporary.
bool compiles(Driver& driver, std::string_view file) {
    try {
        driver.build(kernelSource(file), "");
        return true;
    } catch (const EngineFailure&) {
        return false;
    }
}

/// Compilers for other targets can abort the process on foreign assembly, so they are never shown any.
bool mayTakePtx(const Driver& driver) {
    return driver.handle().getInfo<CL_DEVICE_EXTENSIONS>().find("cl_nv_compiler_options") != std::string::npos;
}

} // namespace

Features probeFeatures(Driver& driver) {
    const bool ptx = mayTakePtx(driver) && compiles(driver, "probes/ptx");
    return {.cpu = driver.device().kind == DeviceKind::Cpu,
            .fp64 = driver.device().fp64,
            .ptx = ptx,
            .tensor = ptx && compiles(driver, "probes/tensor")};
}

} // namespace sigmill::opencl
