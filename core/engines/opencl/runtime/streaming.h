// Writing to pinned memory. Only the device will read it, so where the processor allows, the copies go past the
// caches, which saves fetching what they overwrite.
#pragma once

#include "base/bytes.h"

namespace sigmill::opencl {

/// Copies a big-endian number to the end of `target`, with zeros before it. `target` is a size class's words.
void streamNumber(std::span<std::uint32_t> target, ByteView number);

/// Makes this thread's copies visible to other threads and to the device.
void finishStreaming();

} // namespace sigmill::opencl
