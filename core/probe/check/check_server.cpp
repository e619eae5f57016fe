#include "probe/check/check_server.h"

#include "probe/check/plan.h"
#include "probe/check/reproducer.h"
#include "probe/platforms.h"

#include <fmt/core.h>

#include <algorithm>

namespace sigmill {
namespace {

std::shared_ptr<Driver> openRequestedDriver(FieldReader& request) {
    return openDriver(readListedDevice(request), {.cache = cacheFolder()});
}

void sendReproducer(const Reply& reply, const Experiment& experiment, const Words& actual) {
    Fields message{"reproducer"};
    for (const auto& [file, content] : describeExperiment(experiment, actual))
        message.insert(message.end(), {file, content});
    reply(message);
}

void runTrial(Driver& driver, const Trial& trial, const Reply& reply) {
    sendReproducer(reply, trial.experiment(0, trial.cases), {});
    const std::optional<SmallestFailure> smallest = findSmallestFailure(driver, trial);
    if (!smallest)
        return;
    sendReproducer(reply, smallest->experiment, smallest->actual);
    const auto [actual, expected] = std::ranges::mismatch(smallest->actual, smallest->experiment.expected);
    throw WrongAnswer(Note(PHRASE("core", "The device gave a wrong answer: word %1 of its output is %2, not %3."),
                           actual - smallest->actual.begin(), fmt::format("{:#010x}", *actual),
                           fmt::format("{:#010x}", *expected)));
}

void serveCheckPlan(FieldReader& request, const Reply& reply) {
    const auto driver = openRequestedDriver(request);
    for (const PlannedCheck& check : planChecks(*driver, request.number()))
        reply(makeFields(check.name, check.title, check.skipped, joinFields(check.variants)));
}

void serveCheck(FieldReader& request, const Reply& reply) {
    const auto driver = openRequestedDriver(request);
    const std::vector<PlannedCheck> plan = planChecks(*driver, request.number());
    const auto check = std::ranges::find(plan, request.text(), &PlannedCheck::name);
    if (check == plan.end())
        throw EngineFailure(Note(PHRASE("core", "The driver no longer offers this kernel variant.")));
    std::size_t cases = 0;
    for (const Trial& trial : check->trials()) {
        runTrial(*driver, trial, reply);
        cases += trial.cases;
    }
    reply(makeFields("passed", allRightNote(cases)));
}

void serveReplay(FieldReader& request, const Reply& reply) {
    const auto driver = openRequestedDriver(request);
    Experiment experiment = readExperiment(request.text());
    runTrial(*driver, {1, [&](std::size_t, std::size_t) { return experiment; }}, reply);
    reply(makeFields("passed", Note(PHRASE("core", "The output is the expected one."))));
}

} // namespace

const Service planService{"plan", serveCheckPlan};
const Service checkService{"check", serveCheck};
const Service replayService{"replay", serveReplay};

} // namespace sigmill
