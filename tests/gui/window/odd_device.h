#pragma once

#include "devices/devices.h"

namespace sigmill::test {

enum class Oddity : std::uint8_t { AcceptsEverything, NeverPrepares, Breaks };

inline constexpr const char* oddDeviceId = "opencl:9";

/// The real devices, and one more that misbehaves. Its name is markup.
gui::Devices::Wiring withOddDevice(Oddity oddity);

/// Throws Stopped once it is asked to.
[[noreturn]] void waitForStop(const std::stop_token& stop);

} // namespace sigmill::test
