#include "work/race.h"

#include "bench/input_stage.h"
#include "work/timed_input.h"

#include <algorithm>
#include <thread>

namespace sigmill::gui {
namespace {

bool leftRace(const Lane& lane) {
    return dropped(lane.state);
}

/// Another engine finishes the turn of a device that fails, and must not count for it.
DeviceShare ownShare(const Progress& progress, const std::string& id) {
    const auto found = std::ranges::find(progress.devices, id, &DeviceShare::id);
    return found == progress.devices.end() ? DeviceShare{} : *found;
}

} // namespace

Race::Race(const std::vector<Device>& devices, KeyType keyType, std::optional<Request> files, double turnSeconds)
    : keyType_(keyType), turnSeconds_(turnSeconds), files_(std::move(files)) {
    for (const Device& device : devices)
        lanes_.push_back({.device = device});
}

void Race::prepareInput(const std::stop_token& stop) {
    if (!repeated_.signatures.empty())
        return;
    if (!files_) {
        const Pool pool(racePool(keyType_), stop);
        poolShape_ = shapeOf(pool);
        poolFile_ = std::make_unique<PoolFile>(pool, stop);
        repeated_ = poolFile_->repeatedFor(turnSeconds_);
        return;
    }
    constexpr std::uint64_t plentyOfBytes = std::uint64_t{64} << 30;
    constexpr std::uint64_t mostFiles = 2000;
    const RunSpec spec = preparedForTiming(*files_, stop);
    const auto once = openInput(spec.signatures, spec.reading);
    repeated_ = repeated(spec, 1 + std::min(plentyOfBytes / (once->totalBytes().value_or(0) + 1),
                                            mostFiles / (once->files().size() + 1)));
}

RunSpec Race::turnOf(const std::string& device, double seconds, std::uint64_t untimed) const {
    RunSpec spec = repeated_;
    spec.job.devices = {device};
    spec.input = [=, this](const ReadOptions& reading) {
        return std::make_unique<TimedInput>(openInput(repeated_.signatures, reading),
                                            std::chrono::duration<double>(seconds), untimed);
    };
    return spec;
}

void Race::run(const EngineSource& engines, const std::stop_token& stop) {
    const std::scoped_lock alone(running_);
    prepareInput(stop);
    // Each prepares on its own thread, so that a long kernel build delays only that device.
    std::vector<std::jthread> preparing;
    for (std::size_t lane = 0; lane < lanes().size(); ++lane)
        if (lanes()[lane].state == DeviceState::Preparing)
            preparing.emplace_back([&, lane](const std::stop_token& ended) { prepare(lane, engines, ended); });

    for (std::size_t lane = 0; !std::ranges::all_of(lanes(), leftRace); lane = (lane + 1) % lanes().size()) {
        throwIfStopped(stop);
        if (lanes()[lane].state == DeviceState::Resting)
            takeTurn(lane, engines, stop);
        else
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
}

/// A job on the first records builds the kernels that the user's files need.
void Race::prepare(std::size_t lane, const EngineSource& engines, const std::stop_token& stop) {
    const std::string id = lanes()[lane].device.id;
    try {
        if (poolShape_)
            engines.open(id, {}, stop)->prepare(*poolShape_, stop);
        const Summary summary = summaryOf(turnOf(id, 0, 1), engines, stop);
        change(lane, [&](Lane& entry) {
            entry.records += ownShare(summary, id).records;
            entry.agreement += ownShare(summary, id).agreement;
        });
        checkDevices(summary);
        if (!summary.interrupted)
            change(lane, [](Lane& entry) { entry.state = DeviceState::Resting; });
    } catch (const Stopped&) {
        // The next `run` prepares it again.
    } catch (const std::exception& failure) {
        const auto* error = dynamic_cast<const Error*>(&failure);
        change(lane, [&](Lane& entry) {
            entry.state = dynamic_cast<const WrongAnswer*>(error) ? DeviceState::Wrong : DeviceState::Failed;
            entry.problem = error != nullptr ? error->note() : Note("%1", failure.what());
        });
    }
}

void Race::takeTurn(std::size_t lane, const EngineSource& engines, const std::stop_token& stop) {
    const Lane before = lanes()[lane];
    const std::uint64_t untimed = untimedRecords(before.device.id);
    RunSpec spec = turnOf(before.device.id, turnSeconds_, untimed);
    change(lane, [](Lane& entry) { entry.state = DeviceState::Working; });

    // The rate also leaves out the turn's first fifth, in which the pipeline fills.
    Milestone warm;
    bool timed = false;
    const auto report = [&](const Progress& progress, bool last) {
        const DeviceShare share = ownShare(progress, before.device.id);
        if (!last && (progress.seconds < turnSeconds_ / 5 || warm.records < untimed))
            warm = {progress.seconds, share.records};
        const bool longEnough = progress.seconds - warm.seconds > turnSeconds_ / 4;
        // Small files may run out before that, and then the whole turn counts.
        const Milestone from = longEnough ? warm : Milestone{};
        const bool counts = (longEnough || (last && !timed)) && !stop.stop_requested();
        timed = timed || counts;
        change(lane, [&](Lane& entry) {
            entry.records = before.records + share.records;
            entry.agreement = before.agreement;
            entry.agreement += share.agreement;
            if (counts)
                entry.rate = static_cast<double>(share.records - from.records) / (progress.seconds - from.seconds);
        });
    };
    spec.job.watch = [&](const Progress& progress) { report(progress, false); };
    const Summary summary = summaryOf(std::move(spec), engines, stop);
    report(summary, true);

    const bool failed = ownShare(summary, before.device.id).state == DeviceState::Failed;
    change(lane, [&](Lane& entry) {
        entry.state = summary.wrongAnswer ? DeviceState::Wrong : failed ? DeviceState::Failed : DeviceState::Resting;
        // The start of a turn that was cut short says less than the whole one before it.
        if (summary.interrupted && before.rate > 0)
            entry.rate = before.rate;
        if (leftRace(entry) && !summary.warnings.empty())
            entry.problem = summary.warnings.front();
    });
    if (!summary.inputFailures.empty())
        throw Error(summary.inputFailures.front());
    if (!summary.interrupted &&
        std::ranges::count(summary.devices, 0U, &DeviceShare::records) == std::ssize(summary.devices))
        throw Error(withCause(Note(PHRASE("core", "There is nothing to measure: no signature could be checked.")),
                              summary.failures.empty() ? Note() : summary.failures.front().detail));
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
