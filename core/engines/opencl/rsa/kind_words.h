#pragma once

#include "engines/runs.h"

namespace sigmill::opencl {

/// The words that a digest of this kind takes in an upload, for numbers of `words` words.
std::size_t digestWords(const Kind& kind, std::size_t words);

/// Fills `out` with the `Kind` of kernels/rsa/launch.cl.
void writeKind(const Kind& kind, std::span<std::uint32_t> out);

} // namespace sigmill::opencl
