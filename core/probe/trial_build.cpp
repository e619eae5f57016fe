#include "probe/trial_build.h"

#include "engines/opencl/families.h"
#include "engines/opencl/kernel_preparer.h"
#include "engines/opencl/runtime/shuffle_probe.h"
#include "engines/opencl/runtime/text_hashing.h"
#include "probe/platforms.h"

namespace sigmill {
namespace {

void serveTrialBuild(ByteCursor& request, const Reply& reply) {
    const auto driver = openDriver(unpacked<ListedDevice>(request), {.cache = cacheFolder()});
    const std::string_view variant = request.text();
    const auto shape = request.value<Shape>();
    reply(packed(true));
    if (variant == opencl::shuffleProbeName) {
        opencl::workingShuffles(*driver);
        return;
    }
    if (variant != opencl::textKernelName)
        return opencl::rehearseVariant(driver, opencl::kernelVariant(variant), shape);
    opencl::Launcher launcher(driver);
    opencl::buildTextKernel(launcher, {});
}

} // namespace

void trialBuild(const Prober& prober, const ListedDevice& listed, DeviceCache& cache, const std::string& variant,
                Shape shape, const std::stop_token& stop) {
    bool open = false;
    try {
        prober.ask({trialBuildService, packed(listed, variant, shape), listed.icds, buildLimit}, stop, open);
    } catch (const EngineFailure& failure) {
        if (!open)
            throw opencl::TrialImpossible(failure.note());
        if (dynamic_cast<const DriverDied*>(&failure))
            cache.bar(variant, failure.note());
        throw;
    }
}

const Service trialBuildService{"trial-build", serveTrialBuild};

} // namespace sigmill
