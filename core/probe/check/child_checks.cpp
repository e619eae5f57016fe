#include "probe/check/child_checks.h"

#include "probe/check/reproducer.h"
#include "probe/platforms.h"
#include "system/cores.h"
#include "system/parallel.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace sigmill {
namespace {

std::shared_ptr<Driver> openRequestedDriver(ByteCursor& request) {
    return openDriver(unpacked<ListedDevice>(request), {.cache = cacheFolder()});
}

void sendReproducer(const Reply& reply, const Experiment& experiment, const Words& actual) {
    reply(packed(CheckStatus::Failed, Note(), describeExperiment(experiment, actual)));
}

void runTrial(Driver& driver, const Trial& trial, const Reply& reply) {
    sendReproducer(reply, trial.experiment(0, trial.cases, SIZE_MAX), {});
    const std::optional<SmallestFailure> smallest = findSmallestFailure(driver, trial);
    if (!smallest)
        return;
    sendReproducer(reply, smallest->experiment, smallest->actual);
    const std::size_t word = smallest->experiment.firstMistake(smallest->actual).value();
    throw WrongAnswer(Note(PHRASE("core", "The device gave a wrong answer: word %1 of its output is %2, not %3."), word,
                           fmt::format("{:#010x}", smallest->actual[word]),
                           fmt::format("{:#010x}", smallest->experiment.expected[word])));
}

void serveCheckPlan(ByteCursor& request, const Reply& reply) {
    const auto driver = openRequestedDriver(request);
    reply(packed(planChecks(*driver, request.value<std::uint64_t>())));
}

void serveCheck(ByteCursor& request, const Reply& reply) {
    const auto driver = openRequestedDriver(request);
    const std::vector<PlannedCheck> plan = planChecks(*driver, request.value<std::uint64_t>());
    const auto check = std::ranges::find(plan, request.text(), &PlannedCheck::name);
    if (check == plan.end())
        throw EngineFailure(Note(PHRASE("core", "The driver no longer offers this kernel variant.")));
    std::size_t cases = 0;
    try {
        for (const Trial& trial : check->trials()) {
            runTrial(*driver, trial, reply);
            cases += trial.cases;
        }
    } catch (const GroupsTooSmall& why) {
        return reply(packed(CheckStatus::Skipped, why.note(), Reproducer()));
    }
    reply(packed(CheckStatus::Passed, allRightNote(cases), Reproducer()));
}

void serveReplay(ByteCursor& request, const Reply& reply) {
    const auto driver = openRequestedDriver(request);
    Experiment experiment = readExperiment(request.text());
    runTrial(*driver, {1, [&](std::size_t, std::size_t, std::size_t) { return experiment; }}, reply);
    reply(packed(CheckStatus::Passed, Note(PHRASE("core", "The output is the expected one.")), Reproducer()));
}

/// Each child holds a context, which takes some drivers half a GiB of the device's memory.
unsigned childrenAtOnce(const Device& device) {
    const auto byMemory = static_cast<unsigned>(std::min<std::uint64_t>(device.memoryBytes >> 30, 12));
    return std::max(1U, std::min(byMemory, usableCores()));
}

} // namespace

const Service planService{"plan", serveCheckPlan};
const Service checkService{"check", serveCheck};
const Service replayService{"replay", serveReplay};

bool checkInChild(CheckResult& result, const Prober& prober, const Probe& probe, const std::stop_token& stop) {
    try {
        prober.ask(probe, stop, result.status, result.detail, result.reproducer);
        return false;
    } catch (const Error& error) {
        result.status = CheckStatus::Failed;
        result.detail = error.note();
        result.wrongAnswer = dynamic_cast<const WrongAnswer*>(&error) != nullptr;
        return dynamic_cast<const DriverHung*>(&error) != nullptr;
    }
}

void checkInChildren(const Prober& prober, const ListedDevice& listed, const std::vector<PlannedCheck>& plan,
                     std::uint64_t seed, const std::function<void(const PlannedCheck&)>& onStart,
                     const std::function<void(const PlannedCheck&, CheckResult)>& onResult,
                     const std::stop_token& stop) {
    std::mutex mutex;
    // Each further check of these variants would take the whole time limit again.
    std::set<std::string> hung;
    std::vector<std::optional<CheckResult>> results(plan.size());
    const auto run = [&](std::size_t index) {
        const PlannedCheck& check = plan[index];
        CheckResult result{.name = check.name, .title = check.title, .detail = check.skipped};
        if (const std::scoped_lock lock(mutex); check.variants.size() == 1 && hung.contains(check.variants.front()))
            result.detail = Note(PHRASE("core", "The driver hung in an earlier check that rules this variant out."));
        const Probe probe{checkService, packed(listed, seed, check.name), listed.icds, buildLimit};
        result.status = CheckStatus::Skipped;
        const bool hangs = result.detail.empty() && checkInChild(result, prober, probe, stop);
        const std::scoped_lock lock(mutex);
        if (hangs)
            hung.insert(check.variants.begin(), check.variants.end());
        results[index] = std::move(result);
    };
    std::size_t started = 0;
    std::size_t reported = 0;
    const auto report = [&](double) {
        for (const std::scoped_lock lock(mutex); reported < plan.size() && !stop.stop_requested(); ++reported) {
            if (started == reported)
                onStart(plan[started++]);
            if (!results[reported])
                break;
            onResult(plan[reported], *std::move(results[reported]));
        }
        throwIfStopped(stop);
    };
    runOnAllCores(plan.size(), run, stop, report, childrenAtOnce(listed.device));
}

} // namespace sigmill
