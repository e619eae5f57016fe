#include "probe/check/child_checks.h"

#include "probe/check/reproducer.h"
#include "probe/platforms.h"
#include "system/cores.h"
#include "system/time_limit.h"

#include <fmt/format.h>

#include <algorithm>
#include <future>
#include <set>
#include <thread>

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
    const auto run = [&](const PlannedCheck& check, const std::stop_token& halt) {
        CheckResult result{.name = check.name, .title = check.title, .detail = check.skipped};
        if (const std::scoped_lock lock(mutex); check.variants.size() == 1 && hung.contains(check.variants.front()))
            result.detail = Note(PHRASE("core", "The driver hung in an earlier check that rules this variant out."));
        const Probe probe{checkService, packed(listed, seed, check.name), listed.icds, buildLimit};
        if (!result.detail.empty()) {
            result.status = CheckStatus::Skipped;
        } else if (checkInChild(result, prober, probe, halt)) {
            const std::scoped_lock lock(mutex);
            hung.insert(check.variants.begin(), check.variants.end());
        }
        return result;
    };
    std::vector<std::packaged_task<CheckResult(const std::stop_token&)>> tasks;
    std::vector<std::future<CheckResult>> results;
    results.reserve(plan.size());
    for (const PlannedCheck& check : plan)
        results.push_back(tasks.emplace_back(std::bind_front(run, check)).get_future());
    std::atomic<std::size_t> next = 0;
    std::vector<std::jthread> workers(childrenAtOnce(listed.device));
    for (std::jthread& worker : workers)
        worker = std::jthread([&](const std::stop_token& halt) {
            for (std::size_t index = 0; !halt.stop_requested() && (index = next++) < tasks.size();)
                tasks[index](halt);
        });
    for (std::size_t index = 0; index < plan.size(); ++index) {
        onStart(plan[index]);
        while (!stop.stop_requested() && results[index].wait_for(TimeLimit::beat) != std::future_status::ready) {
        }
        if (stop.stop_requested())
            throw Stopped();
        onResult(plan[index], results[index].get());
    }
}

} // namespace sigmill
