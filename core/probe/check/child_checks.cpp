#include "probe/check/child_checks.h"

#include "probe/check/check_server.h"
#include "system/cores.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Each child holds a context, which takes some drivers half a GiB of the device's memory.
unsigned childrenAtOnce(const Device& device) {
    const auto byMemory = static_cast<unsigned>(std::min<std::uint64_t>(device.memoryBytes >> 30, 12));
    return std::max(1U, std::min(byMemory, usableCores()));
}

void takeCheckMessage(CheckResult& result, FieldReader& message) {
    if (message.text() == "passed") {
        result.detail = message.note();
        result.reproducer.clear();
        return;
    }
    while (!message.done()) {
        std::string& content = result.reproducer[message.text()];
        content = message.text();
    }
}

} // namespace

bool checkInChild(CheckResult& result, const Prober& prober, const Probe& probe, const std::stop_token& stop) {
    try {
        prober.run(probe, std::bind_front(takeCheckMessage, std::ref(result)), stop);
        return false;
    } catch (const Error& error) {
        result.status = CheckStatus::Failed;
        result.detail = error.note();
        result.wrongAnswer = dynamic_cast<const WrongAnswer*>(&error) != nullptr;
        return dynamic_cast<const DriverHung*>(&error) != nullptr;
    }
}

ChildChecks::ChildChecks(const Prober& prober, const ListedDevice& listed, const std::vector<PlannedCheck>& plan,
                         std::uint64_t seed)
    : prober_(prober), listed_(listed), plan_(plan), seed_(seed), promises_(plan.size()) {
    for (auto& promise : promises_)
        results_.push_back(promise.get_future());
    for (unsigned count = childrenAtOnce(listed.device); count > 0; --count)
        workers_.emplace_back(&ChildChecks::work, this);
}

ChildChecks::~ChildChecks() {
    halt_.request_stop();
}

CheckResult ChildChecks::take(std::size_t index, const std::stop_token& stop) {
    while (!stop.stop_requested())
        if (results_[index].wait_for(std::chrono::milliseconds(20)) == std::future_status::ready)
            return results_[index].get();
    throw Stopped();
}

void ChildChecks::work() {
    for (std::size_t index = next_++; index < plan_.size() && !halt_.stop_requested(); index = next_++)
        try {
            promises_[index].set_value(run(plan_[index]));
        } catch (...) {
            promises_[index].set_exception(std::current_exception());
        }
}

CheckResult ChildChecks::run(const PlannedCheck& check) {
    CheckResult result{.name = check.name, .title = check.title, .detail = check.skipped};
    std::unique_lock lock(hungMutex_);
    if (check.variants.size() == 1 && hung_.contains(check.variants.front()))
        result.detail = Note(PHRASE("core", "The driver hung in an earlier check that rules this variant out."));
    lock.unlock();
    if (!result.detail.empty()) {
        result.status = CheckStatus::Skipped;
        return result;
    }
    const Probe probe{checkService, makeFields(listed_, seed_, check.name), listed_.icds, buildLimit};
    if (checkInChild(result, prober_, probe, halt_.get_token())) {
        lock.lock();
        hung_.insert(check.variants.begin(), check.variants.end());
    }
    return result;
}

} // namespace sigmill
