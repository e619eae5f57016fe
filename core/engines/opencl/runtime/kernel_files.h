#pragma once

#include <string>
#include <string_view>

namespace sigmill::opencl {

/// The text of the embedded files under kernels/, joined in order. `names` has spaces between them, and no ".cl".
std::string kernelSource(std::string_view names);

} // namespace sigmill::opencl
