#include "engines/opencl/runtime/kernel_files.h"

#include <map>
#include <sstream>

namespace sigmill::opencl {

std::string kernelSource(std::string_view names) {
    static const std::map<std::string_view, std::string_view> files{
#include "kernel_files.inc"
    };
    std::istringstream list{std::string(names)};
    std::string source;
    for (std::string name; list >> name;)
        source += files.at(name + ".cl");
    return source;
}

} // namespace sigmill::opencl
