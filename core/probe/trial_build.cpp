#include "probe/trial_build.h"

#include "base/note.h"
#include "engines/opencl/opencl_engine.h"
#include "probe/platforms.h"

namespace sigmill {
namespace {

void serveTrialBuild(FieldReader& request, const Reply& reply) {
    const ListedDevice listed = readListedDevice(request);
    const std::string forcedVariant = request.text();
    const Shape shape{static_cast<unsigned>(request.number()), static_cast<Scheme>(request.number())};
    const auto onTrying = [reply](const std::string& variant) { reply({"trying", variant}); };
    const auto onIncident = [reply](const EngineIncident& incident) {
        reply(makeFields("incident", incident.note, incident.wrongAnswer));
    };
    const auto driver = openDriver(listed, {cacheFolder(), onTrying, onIncident});
    makeOpenClEngine(driver, {.variant = forcedVariant})->prepare(shape, {});
}

} // namespace

void trialBuild(const Prober& prober, const ListedDevice& listed, Driver& driver, const std::string& forcedVariant,
                Shape shape, const std::stop_token& stop) {
    const Probe probe{trialBuildService, makeFields(listed, forcedVariant, shape.sizeClass, shape.scheme), listed.icds,
                      buildLimit};
    for (;;) {
        std::string suspect;
        const auto onMessage = [&](FieldReader& message) {
            if (message.text() == "trying")
                suspect = message.text();
            else
                driver.report({message.note(), message.number() != 0});
        };
        try {
            return prober.run(probe, onMessage, stop);
        } catch (const DriverDied& death) {
            // A child tries a barred variant only if the cache cannot be written, and then it always will.
            if (suspect.empty() || driver.barred(suspect))
                throw;
            driver.bar(suspect, death.note());
            if (!forcedVariant.empty())
                throw;
            driver.report({barredNote(suspect, death.note())});
        }
    }
}

const Service trialBuildService{"trial-build", serveTrialBuild};

} // namespace sigmill
