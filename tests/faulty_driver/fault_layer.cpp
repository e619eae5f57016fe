// An OpenCL layer that makes a sound driver misbehave. The loader puts it in front of every driver when OPENCL_LAYERS
// names it. SIGMILL_FAULT is one of:
//
//   error CALL N      the Nth CALL of the process fails
//   lose CALL N       that call and every call after it fails
//   hang CALL N       that call never returns
//   exit CALL N       that call ends the process with status 0
//   skip WHAT N       the Nth "download", upload of "tokens" or launch of the kernel WHAT succeeds and does nothing
//   flip WHICH N      in the Nth download, the first verdict ("one"), the "last" or "all" turn into their opposites
//   crash TEXT        the compiler crashes on a source that holds TEXT
//   stall TEXT        the compiler hangs on such a source
//   rewrite OLD NEW   the compiler reads OLD as NEW
//   gpu NAME          a device whose name starts with NAME claims to be a GPU
//   claims EXTENSION  every device claims to be a GPU with this extension, which the compiler refuses
//   clock SPEED       event times run this many thousandths as fast as they should, which may be negative
//   groups N          every kernel takes work-groups of N at most
//   memory MIB        the device has this much memory, and says so
//
// A kernel's name after N counts only the steps that follow that kernel in a launch.
// Text with spaces goes in single quotes. The file that SIGMILL_CALL_LOG names gets the name of each call, and the line
// "fault" when one strikes.
#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl_layer.h>
#include <cstdint>

#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstring>
#include <fstream>
#include <iomanip>
#include <memory>
#include <span>
#include <sstream>
#include <tuple>

namespace {

struct Fault {
    std::string kind;
    std::string subject;
    std::string replacement;
    std::size_t nth = 0;
    std::string afterKernel;

    std::int64_t number() const { return std::stoll(subject); }

    Fault() {
        const char* setting = std::getenv("SIGMILL_FAULT");
        std::istringstream words(setting ? setting : "");
        words >> kind;
        if (kind == "rewrite")
            words >> std::quoted(subject, '\'') >> std::quoted(replacement, '\'');
        else
            words >> std::quoted(subject, '\'') >> nth >> afterKernel;
    }
};

const Fault fault;
cl_icd_dispatch driver;
std::atomic<bool> deviceLost = false;
/// One thread enqueues a whole launch, from its upload on.
thread_local bool kernelHasRun = false;

[[noreturn]] void hangForEver() {
    for (;;)
        pause();
}

void logLine(const std::string& line) {
    if (const char* log = std::getenv("SIGMILL_CALL_LOG"))
        std::ofstream(log, std::ios::app) << line + '\n';
}

/// Counts an occasion for the fault, and says whether it is the Nth.
bool strikes(std::string_view kind, std::string_view subject) {
    static std::atomic<std::size_t> occasions = 0;
    if (fault.kind != kind || fault.subject != subject || (!fault.afterKernel.empty() && !kernelHasRun) ||
        ++occasions != fault.nth)
        return false;
    logLine("fault");
    return true;
}

bool callFails(const char* name) {
    logLine(name);
    if (strikes("hang", name))
        hangForEver();
    if (strikes("exit", name))
        std::exit(0);
    if (strikes("lose", name))
        deviceLost = true;
    return deviceLost || strikes("error", name);
}

/// Puts `callFails` in front of the table's entry. `Tag` gives each entry statics of its own.
template <typename Tag, typename Result, typename... Arguments>
void intercept(Tag, const char* name, Result (*&entry)(Arguments...)) {
    static const auto next = entry;
    static const auto* const callName = name;
    entry = [](Arguments... arguments) -> Result {
        if (!callFails(callName))
            return next(arguments...);
        if constexpr (std::is_pointer_v<Result>) {
            if (cl_int* status = std::get<sizeof...(Arguments) - 1>(std::tie(arguments...)))
                *status = CL_OUT_OF_RESOURCES;
            return nullptr;
        } else {
            return CL_OUT_OF_RESOURCES;
        }
    };
}

cl_int launchOrSkip(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
                    const size_t* global, const size_t* local, cl_uint waits, const cl_event* after, cl_event* event) {
    std::array<char, 256> name{};
    driver.clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(), nullptr);
    kernelHasRun = kernelHasRun || fault.afterKernel == name.data();
    if (fault.kind == "groups" && *local > static_cast<size_t>(fault.number()))
        return CL_INVALID_WORK_GROUP_SIZE;
    if (strikes("skip", name.data()))
        return driver.clEnqueueMarkerWithWaitList(queue, waits, after, event);
    return driver.clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global, local, waits, after, event);
}

/// An upload begins with the launch's stamp, and a verdict is that plus 1 or 2.
thread_local cl_uint lastStamp = 0;

cl_int uploadAndNoteStamp(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size,
                          const void* host, cl_uint waits, const cl_event* after, cl_event* event) {
    kernelHasRun = false;
    if (std::string_view(static_cast<const char*>(host), size).starts_with("eyJh") && strikes("skip", "tokens"))
        return driver.clEnqueueMarkerWithWaitList(queue, waits, after, event);
    std::memcpy(&lastStamp, host, std::min(size, sizeof lastStamp));
    return driver.clEnqueueWriteBuffer(queue, buffer, blocking, offset, size, host, waits, after, event);
}

cl_int downloadAndFlip(cl_command_queue queue, cl_mem buffer, cl_bool blocking, size_t offset, size_t size, void* host,
                       cl_uint waits, const cl_event* after, cl_event* event) {
    if (strikes("skip", "download"))
        return driver.clEnqueueMarkerWithWaitList(queue, waits, after, event);
    const std::span verdicts(static_cast<cl_uint*>(host), size / sizeof(cl_uint));
    const auto flipped = strikes("flip", "all")    ? verdicts
                         : strikes("flip", "last") ? verdicts.last(1)
                                                   : verdicts.first(strikes("flip", "one") ? 1 : 0);
    const cl_int status = driver.clEnqueueReadBuffer(queue, buffer, !flipped.empty() || blocking, offset, size, host,
                                                     waits, after, event);
    for (cl_uint& verdict : flipped)
        verdict = 2 * lastStamp + 3 - verdict;
    return status;
}

cl_program misreadSource(cl_context context, cl_uint count, const char** pieces, const size_t* sizes, cl_int* status) {
    std::string source;
    for (cl_uint i = 0; i < count; ++i)
        source.append(pieces[i], sizes && sizes[i] ? sizes[i] : std::strlen(pieces[i]));
    const bool ofCompiler = fault.kind == "crash" || fault.kind == "stall" || fault.kind == "rewrite";
    if (const auto at = source.find(fault.subject); ofCompiler && at != std::string::npos) {
        logLine("fault");
        if (fault.kind == "crash")
            std::abort();
        if (fault.kind == "stall")
            hangForEver();
        source.replace(at, fault.subject.size(), fault.replacement);
    }
    if (const auto at = source.find("#pragma OPENCL EXTENSION " + fault.subject);
        fault.kind == "claims" && at != std::string::npos)
        source.insert(at, "#error ");
    const char* text = source.c_str();
    return driver.clCreateProgramWithSource(context, 1, &text, nullptr, status);
}

cl_int misdescribeDevice(cl_device_id device, cl_device_info what, size_t size, void* value, size_t* neededSize) {
    if (fault.kind == "claims" && what == CL_DEVICE_EXTENSIONS) {
        if (value)
            std::memcpy(value, fault.subject.c_str(), std::min(size, fault.subject.size() + 1));
        if (neededSize)
            *neededSize = fault.subject.size() + 1;
        return CL_SUCCESS;
    }
    const cl_int status = driver.clGetDeviceInfo(device, what, size, value, neededSize);
    if ((fault.kind == "gpu" || fault.kind == "claims") && what == CL_DEVICE_TYPE && value) {
        std::string name(1024, '\0');
        driver.clGetDeviceInfo(device, CL_DEVICE_NAME, name.size(), name.data(), nullptr);
        if (fault.kind == "claims" || name.starts_with(fault.subject))
            *static_cast<cl_device_type*>(value) = CL_DEVICE_TYPE_GPU;
    }
    if (fault.kind == "memory" && what == CL_DEVICE_GLOBAL_MEM_SIZE && value)
        *static_cast<cl_ulong*>(value) = static_cast<cl_ulong>(fault.number()) << 20;
    return status;
}

cl_int limitGroups(cl_kernel kernel, cl_device_id device, cl_kernel_work_group_info what, size_t size, void* value,
                   size_t* neededSize) {
    const cl_int status = driver.clGetKernelWorkGroupInfo(kernel, device, what, size, value, neededSize);
    if (fault.kind == "groups" && what == CL_KERNEL_WORK_GROUP_SIZE && value)
        *static_cast<size_t*>(value) = static_cast<size_t>(fault.number());
    return status;
}

cl_int distortTime(cl_event event, cl_profiling_info what, size_t size, void* value, size_t* neededSize) {
    const cl_int status = driver.clGetEventProfilingInfo(event, what, size, value, neededSize);
    if (auto* time = static_cast<cl_ulong*>(value); fault.kind == "clock" && time)
        *time = *time / 1000 * static_cast<cl_ulong>(fault.number());
    return status;
}

/// A buffer over the host's own memory takes none of the device's.
cl_mem allocateWithinLimit(cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status) {
    static std::atomic<size_t> taken = 0;
    if (fault.kind != "memory" || (flags & CL_MEM_USE_HOST_PTR) != 0)
        return driver.clCreateBuffer(context, flags, size, host, status);
    const size_t memory = static_cast<size_t>(fault.number()) << 20;
    if ((taken += size) > memory || size > memory / 4) {
        taken -= size;
        logLine("fault");
        *status = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return nullptr;
    }
    cl_mem buffer = driver.clCreateBuffer(context, flags, size, host, status);
    const auto giveBack = [](cl_mem, void* bytes) { taken -= *std::unique_ptr<size_t>(static_cast<size_t*>(bytes)); };
    driver.clSetMemObjectDestructorCallback(buffer, giveBack, new size_t(size));
    return buffer;
}

void interceptAll(cl_icd_dispatch& table) {
#define INTERCEPT(call) intercept([] {}, #call, table.call)
    INTERCEPT(clGetPlatformIDs);
    INTERCEPT(clGetPlatformInfo);
    INTERCEPT(clGetDeviceIDs);
    INTERCEPT(clGetDeviceInfo);
    INTERCEPT(clCreateContext);
    INTERCEPT(clCreateCommandQueue);
    INTERCEPT(clCreateBuffer);
    INTERCEPT(clCreateProgramWithSource);
    INTERCEPT(clCreateProgramWithBinary);
    INTERCEPT(clBuildProgram);
    INTERCEPT(clGetProgramInfo);
    INTERCEPT(clGetProgramBuildInfo);
    INTERCEPT(clCreateKernel);
    INTERCEPT(clGetKernelWorkGroupInfo);
    INTERCEPT(clSetKernelArg);
    INTERCEPT(clEnqueueMapBuffer);
    INTERCEPT(clEnqueueUnmapMemObject);
    INTERCEPT(clEnqueueWriteBuffer);
    INTERCEPT(clEnqueueNDRangeKernel);
    INTERCEPT(clEnqueueReadBuffer);
    INTERCEPT(clFlush);
    INTERCEPT(clFinish);
    INTERCEPT(clGetEventInfo);
    INTERCEPT(clGetEventProfilingInfo);
#undef INTERCEPT
}

} // namespace

cl_int clGetLayerInfo(cl_layer_info name, size_t size, void* value, size_t* neededSize) {
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (name != CL_LAYER_API_VERSION || (value && size < sizeof version))
        return CL_INVALID_VALUE;
    if (value)
        std::memcpy(value, &version, sizeof version);
    if (neededSize)
        *neededSize = sizeof version;
    return CL_SUCCESS;
}

cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* target, cl_uint* ownEntries, const cl_icd_dispatch** own) {
    static cl_icd_dispatch table;
    *ownEntries = std::min(entries, cl_uint{sizeof table / sizeof(void*)});
    std::memcpy(&driver, target, *ownEntries * sizeof(void*));
    table = driver;
    table.clEnqueueNDRangeKernel = launchOrSkip;
    table.clEnqueueWriteBuffer = uploadAndNoteStamp;
    table.clEnqueueReadBuffer = downloadAndFlip;
    table.clCreateProgramWithSource = misreadSource;
    table.clGetDeviceInfo = misdescribeDevice;
    table.clGetKernelWorkGroupInfo = limitGroups;
    table.clGetEventProfilingInfo = distortTime;
    table.clCreateBuffer = allocateWithinLimit;
    interceptAll(table);
    *own = &table;
    return CL_SUCCESS;
}
