#include "engines/opencl/runtime/shuffle_probe.h"

#include "engines/opencl/runtime/kernel_files.h"

namespace sigmill::opencl {
namespace {

ProgramText shuffleProbe(unsigned shuffle) {
    return {kernelSource("common/shuffle probes/shuffle"), shuffleOptions(shuffle)};
}

std::string shufflesKey() {
    return "shuffles " + shortHash(shuffleProbe(0).source);
}

/// A processor's kernels keep a number in one work-item, and need none.
unsigned claimedShuffles(const Driver& driver) {
    if (driver.device().kind == DeviceKind::Cpu || driver.barred(shuffleProbeName))
        return 0;
    constexpr cl_uint amd = 0x1002;
    const std::string extensions = driver.handle().getInfo<CL_DEVICE_EXTENSIONS>();
    const auto ifNamed = [&](const char* extension, Shuffle shuffle) {
        return extensions.find(extension) == std::string::npos ? 0U : shuffle;
    };
    return (driver.handle().getInfo<CL_DEVICE_VENDOR_ID>() == amd ? amdShuffle : 0U) |
           ifNamed("cl_intel_subgroups", intelShuffle) | ifNamed("cl_khr_subgroup_shuffle", khronosShuffle);
}

bool passesShuffleProbe(const Driver& driver, unsigned shuffle) {
    const ProgramText text = shuffleProbe(shuffle);
    cl::Kernel kernel;
    try {
        kernel = cl::Kernel(driver.compile(text.source, text.options), "probe");
    } catch (const EngineFailure&) {
        return false;
    }
    std::array<cl_uint, 64> words{};
    const cl::CommandQueue queue(driver.context(), driver.handle());
    const cl::Buffer output(driver.context(), CL_MEM_COPY_HOST_PTR, sizeof words, words.data());
    kernel.setArg(0, output);
    queue.enqueueNDRangeKernel(
        kernel, cl::NullRange, words.size(),
        groupWithin(words.size(), kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(driver.handle())));
    queue.enqueueReadBuffer(output, CL_TRUE, 0, sizeof words, words.data());
    for (std::size_t item = 0; item < words.size(); ++item)
        if (words[item] != item / 8 * 8 + (item + 1) % 8)
            return false;
    return true;
}

} // namespace

std::string shuffleOptions(unsigned shuffle) {
    // Compilers take OpenCL C 1.2 unless told otherwise, and that has no sub-groups.
    return "-DSHUFFLE=" + std::to_string(shuffle) + (shuffle == khronosShuffle ? " -cl-std=CL3.0 " : " ");
}

bool needsShuffleProbe(const Driver& driver) {
    return claimedShuffles(driver) != 0 && !driver.recall(shufflesKey());
}

unsigned workingShuffles(Driver& driver) {
    const unsigned claimed = claimedShuffles(driver);
    if (claimed == 0)
        return 0;
    if (const auto known = driver.recall(shufflesKey()))
        return static_cast<unsigned>(std::stoul(*known));
    unsigned working = 0;
    for (const Shuffle shuffle : {amdShuffle, intelShuffle, khronosShuffle})
        if ((claimed & shuffle) != 0 && passesShuffleProbe(driver, shuffle))
            working |= shuffle;
    driver.remember(shufflesKey(), std::to_string(working));
    return working;
}

} // namespace sigmill::opencl
