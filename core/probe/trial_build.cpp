#include "probe/trial_build.h"

#include "engines/opencl/families.h"
#include "engines/opencl/kernel_preparer.h"
#include "engines/opencl/runtime/shuffle_probe.h"
#include "engines/opencl/runtime/text_hashing.h"
#include "probe/platforms.h"

namespace sigmill {
namespace {

void serveTrialBuild(FieldReader& request, const Reply& reply) {
    const ListedDevice listed = readListedDevice(request);
    const std::string variant = request.text();
    const Shape shape{static_cast<unsigned>(request.number()), static_cast<Scheme>(request.number())};
    const auto driver = openDriver(listed, {.cache = cacheFolder()});
    reply({"open"});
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
    const Probe probe{trialBuildService, makeFields(listed, variant, shape.sizeClass, shape.scheme), listed.icds,
                      buildLimit};
    bool open = false;
    try {
        prober.run(
            probe, [&](FieldReader&) { open = true; }, stop);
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
