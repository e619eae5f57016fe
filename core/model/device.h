#pragma once

#include "base/note.h"

#include <cstdint>

namespace sigmill {

enum class DeviceKind : std::uint8_t { Gpu, Cpu, Other };

/// The code that drives a device.
enum class EngineKind : std::uint8_t { Unknown, OpenCl, Simd, OpenSsl };

inline constexpr const char* simdId = "simd";
inline constexpr const char* openSslId = "openssl";

constexpr EngineKind engineKind(std::string_view deviceId) {
    if (deviceId.starts_with("opencl:"))
        return EngineKind::OpenCl;
    return deviceId == simdId ? EngineKind::Simd : deviceId == openSslId ? EngineKind::OpenSsl : EngineKind::Unknown;
}

/// Something that can verify: an OpenCL device or one of the CPU engines.
struct Device {
    /// "openssl", "simd", "opencl:0", ... OpenCL devices are numbered with GPUs first.
    std::string id;
    std::string name;
    DeviceKind kind = DeviceKind::Cpu;
    std::string vendor;
    std::string platform;
    std::string driver;
    unsigned computeUnits = 0;
    std::uint64_t memoryBytes = 0;
    bool fp64 = false;
    /// As an integrated GPU does.
    bool sharesHostMemory = false;
    /// Why it cannot be used; empty if it can.
    Note problem;

    bool usable() const { return problem.empty(); }
    bool isOpenCl() const { return engineKind(id) == EngineKind::OpenCl; }
};

} // namespace sigmill
