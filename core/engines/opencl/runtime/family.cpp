#include "engines/opencl/runtime/family.h"

#include <future>

namespace sigmill::opencl {

Kernels KernelFamily::build(Launcher& launcher, const KernelConfig& config, Scheme scheme,
                            const std::stop_token& stop) const {
    std::map<std::string, std::shared_future<cl::Program>> builds;
    const std::vector<ProgramText> texts = programs(config, scheme);
    for (const ProgramText& text : texts)
        if (auto& build = builds[text.options + text.source]; !build.valid())
            build = std::async(std::launch::async, [&launcher, text, stop] { return launcher.program(text, stop); });
    Kernels kernels{config};
    kernels.canaries = std::make_shared<KnownAnswers>(makeCanaries({config.sizeClass, scheme}));
    for (const ProgramText& text : texts)
        kernels.programs.push_back(builds.at(text.options + text.source).get());
    kernels.largestGroup = launcher.get(
        [program = kernels.programs.front(), kernel = mainKernel](const Driver& driver) {
            return cl::Kernel(program, kernel).getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(driver.handle());
        },
        stop);
    if (!kernels.config.fitGroup(kernels.largestGroup))
        throw EngineFailure(smallGroupsNote());
    return kernels;
}

} // namespace sigmill::opencl
