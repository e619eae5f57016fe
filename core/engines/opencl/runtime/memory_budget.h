// How much of a device's memory Sigmill takes. A quarter is left to the driver and the display.
#pragma once

#include "model/device.h"

#include <algorithm>

namespace sigmill::opencl {

/// A device that shares the host's memory reports most of that as its own, though other programs need it too.
inline std::uint64_t usableMemory(const Device& device) {
    const bool shared = device.sharesHostMemory || device.kind == DeviceKind::Cpu;
    return shared ? std::min(device.memoryBytes, std::uint64_t{1} << 30) : device.memoryBytes;
}

/// For the tables of all curves.
inline std::uint64_t tableBudget(const Device& device) {
    return std::clamp(usableMemory(device) / 4, std::uint64_t{16} << 20, std::uint64_t{4} << 30);
}

/// For the buffers of all launches.
inline std::uint64_t launchBudget(const Device& device) {
    return usableMemory(device) / 2;
}

/// The launches that may hold buffers at once. A full one, with its text, takes up to 96 MiB.
inline unsigned mostLaunches(const Device& device) {
    return static_cast<unsigned>(std::clamp<std::uint64_t>(launchBudget(device) / (96U << 20), 2, 64));
}

/// The records whose buffers fit into so many bytes. The most that one takes is six numbers of its size, under a key
/// of its own.
inline std::size_t recordsWithin(std::uint64_t bytes, unsigned sizeClass) {
    return bytes / (std::size_t{6} * std::max(sizeClass / 8, 80U));
}

/// The records of one of those launches.
inline std::size_t mostLaunchRecords(const Device& device, unsigned sizeClass) {
    return recordsWithin(launchBudget(device) / mostLaunches(device), sizeClass);
}

} // namespace sigmill::opencl
