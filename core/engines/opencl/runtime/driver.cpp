#include "engines/opencl/runtime/driver.h"

#include "engines/opencl/runtime/driver_thread.h"
#include "engines/opencl/runtime/shuffle_probe.h"

#include <utility>

namespace sigmill {
namespace {

/// Vendors' logs can run to megabytes, and the first error is the one that matters.
constexpr std::size_t longestBuildLog = 2000;

} // namespace

Driver::Driver(Device device, cl::Device handle, DriverOptions options)
    : DeviceCache(options.cache, device), device_(std::move(device)), handle_(std::move(handle)), context_(handle_),
      options_(std::move(options)), binaries_(deviceFolder(options_.cache, device_, "kernels")) {
    if (device_.platform == "Portable Computing Language")
        launchMutex_ = std::make_shared<std::mutex>();
}

cl::Program Driver::build(const std::string& source, std::string options) {
    // Drivers have caches of their own, so options that mean the same should read the same.
    options.erase(options.find_last_not_of(' ') + 1);
    const std::string key = shortHash(source) + options;
    if (const auto binary = binaries_.get(key))
        if (auto program = buildFromBinary(*binary, options))
            return *std::move(program);

    cl::Program program = compile(source, options);
    // Asking for the binary makes PoCL compile once more, which is wasted where nothing is kept.
    if (!options_.cache.empty())
        for (const auto& binary : program.getInfo<CL_PROGRAM_BINARIES>())
            if (!binary.empty())
                binaries_.put(key, std::string(asText(binary)));
    return program;
}

cl::Program Driver::compile(const std::string& source, const std::string& options) const {
    cl::Program program(context_, source);
    try {
        program.build(handle_, options.c_str());
    } catch (const cl::BuildError& error) {
        const auto logs = error.getBuildLog();
        const std::string log = logs.empty() ? "" : logs.front().second.substr(0, longestBuildLog);
        throw EngineFailure(Note(PHRASE("core", "The kernel did not build (%1): %2"), openClErrorName(error.err()),
                                 log.substr(0, log.find_last_not_of(" \n") + 1)));
    }
    return program;
}

std::optional<cl::Program> Driver::buildFromBinary(const std::string& binary, const std::string& options) {
    try {
        const cl::Program program(context_, {handle_}, cl::Program::Binaries{{binary.begin(), binary.end()}});
        program.build(handle_, options.c_str());
        return program;
    } catch (const cl::Error&) {
        // A driver may refuse any binary, even its own. The source still serves.
        return std::nullopt;
    }
}

opencl::Features Driver::features() {
    // Compilers for other targets can abort the process on NVIDIA's assembly, so they are never shown any.
    const bool ptx = handle_.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_nv_compiler_options") != std::string::npos;
    constexpr cl_uint ampere = 8;
    return {device_.kind == DeviceKind::Cpu, device_.fp64, ptx,
            ptx && handle_.getInfo<CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV>() >= ampere, opencl::workingShuffles(*this)};
}

void Driver::report(EngineIncident incident) {
    const std::scoped_lock lock(incidentsMutex_);
    incidents_.push_back(std::move(incident));
}

std::vector<EngineIncident> Driver::takeIncidents() {
    const std::scoped_lock lock(incidentsMutex_);
    return std::exchange(incidents_, {});
}

} // namespace sigmill
