#include "probe/platforms.h"

#include "system/environment.h"

namespace sigmill {
namespace {

std::vector<cl::Platform> loadPlatforms() {
    std::vector<cl::Platform> platforms;
    cl_uint count = 0;
    const cl_int status = clGetPlatformIDs(0, nullptr, &count);
    // The loader reports a machine without drivers as an error.
    if (status != CL_PLATFORM_NOT_FOUND_KHR && (status != CL_SUCCESS || count > 0))
        cl::Platform::get(&platforms);
    return platforms;
}

/// The loader reads its folder once, in the first call, and has no other way to add a driver or leave one out.
/// No `icds` means all that are installed.
void loadOnly(const std::vector<Icd>& icds) {
    static std::once_flag once;
    std::call_once(once, [&] {
        if (icds.empty() && !usesListedIcds())
            return;
        const IcdFolder folder(icds.empty() ? installedIcds() : icds);
        const ScopedVariable variable(icdFolderVariable, folder.setting());
        const ScopedVariable noOthers(icdListVariable, "");
        loadPlatforms();
    });
}

std::vector<cl::Device> devicesOf(const cl::Platform& platform) {
    std::vector<cl::Device> devices;
    platform.getDevices(CL_DEVICE_TYPE_ALL, &devices);
    return devices;
}

/// Some drivers pad their names with spaces or NULs.
std::string withoutPadding(const std::string& text) {
    constexpr std::string_view padding{" \0", 2};
    const auto first = text.find_first_not_of(padding);
    return first == std::string::npos ? "" : text.substr(first, text.find_last_not_of(padding) + 1 - first);
}

Note whyUnusable(const cl::Device& handle) {
    if (!handle.getInfo<CL_DEVICE_AVAILABLE>())
        return Note(PHRASE("core", "The driver says that the device is not available."));
    if (!handle.getInfo<CL_DEVICE_COMPILER_AVAILABLE>())
        return Note(PHRASE("core", "The driver has no compiler."));
    if (!handle.getInfo<CL_DEVICE_ENDIAN_LITTLE>())
        return Note(PHRASE("core", "The device is big-endian."));
    const std::string version = withoutPadding(handle.getInfo<CL_DEVICE_VERSION>());
    if (version.starts_with("OpenCL 1.0") || version.starts_with("OpenCL 1.1"))
        return Note(PHRASE("core", "The driver offers %1, and Sigmill needs OpenCL 1.2."), version);
    return {};
}

Device describeDevice(const cl::Platform& platform, const cl::Device& handle) {
    // Emulators claim several types at once, and run on the CPU.
    const cl_device_type type = handle.getInfo<CL_DEVICE_TYPE>();
    const DeviceKind kind = (type & CL_DEVICE_TYPE_CPU)   ? DeviceKind::Cpu
                            : (type & CL_DEVICE_TYPE_GPU) ? DeviceKind::Gpu
                                                          : DeviceKind::Other;
    return {.name = withoutPadding(handle.getInfo<CL_DEVICE_NAME>()),
            .kind = kind,
            .vendor = withoutPadding(handle.getInfo<CL_DEVICE_VENDOR>()),
            .platform = withoutPadding(platform.getInfo<CL_PLATFORM_NAME>()),
            .driver = withoutPadding(handle.getInfo<CL_DRIVER_VERSION>()),
            .computeUnits = handle.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>(),
            .memoryBytes = handle.getInfo<CL_DEVICE_GLOBAL_MEM_SIZE>(),
            .fp64 = handle.getInfo<CL_DEVICE_EXTENSIONS>().find("cl_khr_fp64") != std::string::npos,
            .sharesHostMemory = handle.getInfo<CL_DEVICE_HOST_UNIFIED_MEMORY>() != CL_FALSE,
            .problem = whyUnusable(handle)};
}

} // namespace

std::vector<ListedDevice> describeDevices() {
    loadOnly({});
    std::vector<ListedDevice> devices;
    for (const cl::Platform& platform : loadPlatforms())
        for (unsigned position = 0; const cl::Device& handle : devicesOf(platform))
            devices.push_back({describeDevice(platform, handle), position++});
    return devices;
}

std::shared_ptr<Driver> openDriver(const ListedDevice& listed, DriverOptions options,
                                   const std::vector<Icd>& safeIcds) {
    loadOnly(safeIcds);
    for (const cl::Platform& platform : loadPlatforms()) {
        if (withoutPadding(platform.getInfo<CL_PLATFORM_NAME>()) != listed.device.platform)
            continue;
        const std::vector<cl::Device> handles = devicesOf(platform);
        if (listed.position >= handles.size())
            continue;
        const Device found = describeDevice(platform, handles[listed.position]);
        if (found.name == listed.device.name && found.driver == listed.device.driver)
            return std::make_shared<Driver>(listed.device, handles[listed.position], std::move(options));
    }
    throw EngineFailure(Note(PHRASE("core", "The driver no longer offers %1."), listed.device.name));
}

} // namespace sigmill
