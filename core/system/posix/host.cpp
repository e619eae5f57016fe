#include "system/host.h"

#include <sys/utsname.h>
#ifdef __APPLE__
#include <sys/sysctl.h>
#endif

#include <array>
#include <fstream>

namespace sigmill {
namespace {

utsname hostDescription() {
    utsname description{};
    uname(&description);
    return description;
}

} // namespace

std::string machineName() {
    return hostDescription().nodename;
}

std::string processorName() {
#ifdef __APPLE__
    std::array<char, 256> brand{};
    if (std::size_t size = brand.size() - 1;
        ::sysctlbyname("machdep.cpu.brand_string", brand.data(), &size, nullptr, 0) == 0)
        return brand.data();
#endif
    std::ifstream processors("/proc/cpuinfo");
    for (std::string line; std::getline(processors, line);)
        if (const std::size_t colon = line.find(": "); line.starts_with("model name") && colon != std::string::npos)
            return line.substr(colon + 2);
    return hostDescription().machine;
}

std::string systemName() {
    const utsname host = hostDescription();
    return std::string(host.sysname) + ' ' + host.release + ' ' + host.machine;
}

} // namespace sigmill
