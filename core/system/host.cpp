#include "system/host.h"

#include <sys/utsname.h>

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
