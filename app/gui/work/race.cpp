#include "work/race.h"

#include "bench/pool_input.h"
#include "work/timed_input.h"

#include <algorithm>
#include <future>
#include <thread>

namespace sigmill::gui {
namespace {

/// A job cross-checks all of its first records, so their rate is not that of a long run.
constexpr std::uint64_t untimedRecords = 12'000;

bool leftRace(const Lane& lane) {
    return dropped(lane.state);
}

/// Another engine finishes the turn of a device that fails, and must not count for it.
DeviceShare ownShare(const Progress& progress, const std::string& id) {
    const auto found = std::ranges::find(progress.devices, id, &DeviceShare::id);
    return found == progress.devices.end() ? DeviceShare{} : *found;
}

} // namespace

Race::Race(const std::vector<Device>& devices, KeyType keyType, double turnSeconds)
    : keyType_(keyType), turnSeconds_(turnSeconds) {
    for (const Device& device : devices)
        lanes_.push_back({.device = device});
}

void Race::run(const EngineSource& engines, const std::stop_token& stop) {
    pool_ = std::make_shared<Pool>(demoPool(keyType_), stop);
    // Each prepares on its own thread, so that a long kernel build delays only that device.
    std::vector<std::shared_future<std::shared_ptr<Engine>>> prepared;
    for (std::size_t lane = 0; lane < lanes().size(); ++lane)
        prepared.emplace_back(std::async(std::launch::async, [&, lane] { return prepare(lane, engines, stop); }));

    for (std::size_t lane = 0; !std::ranges::all_of(lanes(), leftRace); lane = (lane + 1) % prepared.size()) {
        if (stop.stop_requested())
            throw Stopped();
        const Lane entry = lanes()[lane];
        if (entry.state != DeviceState::Resting) {
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
            continue;
        }
        const auto open = [&](const std::string& id, const std::string& variant, const std::stop_token& token) {
            return id == entry.device.id ? prepared[lane].get() : engines.open(id, variant, token);
        };
        takeTurn(lane, {engines.list, open}, stop);
    }
}

std::shared_ptr<Engine> Race::prepare(std::size_t lane, const EngineSource& engines, const std::stop_token& stop) {
    try {
        std::shared_ptr<Engine> engine = engines.open(lanes()[lane].device.id, {}, stop);
        engine->prepare(shapeOf(*pool_->keys().front(), pool_->algorithm().scheme), stop);
        change(lane, [](Lane& entry) { entry.state = DeviceState::Resting; });
        return engine;
    } catch (const Error& error) {
        change(lane, [&](Lane& entry) {
            entry.state = dynamic_cast<const WrongAnswer*>(&error) ? DeviceState::Wrong : DeviceState::Failed;
            entry.problem = error.note();
        });
        return nullptr;
    }
}

void Race::takeTurn(std::size_t lane, const EngineSource& engines, const std::stop_token& stop) {
    const Lane before = lanes()[lane];
    change(lane, [](Lane& entry) { entry.state = DeviceState::Working; });
    TimedInput input(repeatPool(pool_, {}), std::chrono::duration<double>(turnSeconds_), untimedRecords);
    Job job(input, engines, {.devices = {before.device.id}});

    // The rate also leaves out the turn's first fifth, in which the pipeline fills.
    Milestone warm;
    const auto report = [&](const Progress& progress, bool last) {
        const DeviceShare share = ownShare(progress, before.device.id);
        if (!last && (progress.seconds < turnSeconds_ / 5 || warm.records < untimedRecords))
            warm = {progress.seconds, share.records};
        change(lane, [&](Lane& entry) {
            entry.records = before.records + share.records;
            entry.agreement = before.agreement;
            entry.agreement += share.agreement;
            if (progress.seconds - warm.seconds > turnSeconds_ / 4 && !stop.stop_requested())
                entry.rate = static_cast<double>(share.records - warm.records) / (progress.seconds - warm.seconds);
        });
    };
    const Summary summary = job.run([&](const Chunk&) { report(job.progress(), false); }, stop);
    report(summary, true);

    const bool failed = ownShare(summary, before.device.id).state == DeviceState::Failed;
    change(lane, [&](Lane& entry) {
        entry.state = summary.wrongAnswer ? DeviceState::Wrong : failed ? DeviceState::Failed : DeviceState::Resting;
        if (leftRace(entry) && !summary.warnings.empty())
            entry.problem = summary.warnings.front();
    });
}

void Race::change(std::size_t lane, const std::function<void(Lane&)>& edit) {
    const std::scoped_lock lock(mutex_);
    edit(lanes_[lane]);
}

std::vector<Lane> Race::lanes() const {
    const std::scoped_lock lock(mutex_);
    return lanes_;
}

} // namespace sigmill::gui
