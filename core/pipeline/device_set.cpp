#include "pipeline/device_set.h"

#include "system/out_of_memory.h"

#include <algorithm>

namespace sigmill::pipeline {
namespace {

Placement placementOf(const Device& device) {
    if (!device.isOpenCl())
        return Placement::Inline;
    return device.kind == DeviceKind::Cpu ? Placement::SharedCores : Placement::Accelerator;
}

/// That is no fault of the engine's, and no other engine would fare better.
bool isShortOfHostMemory(const JobDevice& device, const std::exception& error) {
    return engineKind(device.share.id) != EngineKind::OpenCl && isOutOfMemory(error);
}

} // namespace

DeviceSet::DeviceSet(EngineSource engines, JobStats& stats, std::function<void(std::exception_ptr)> abort)
    : engines_(std::move(engines)), stats_(stats), abort_(std::move(abort)) {}

DeviceIndex DeviceSet::add(DeviceRequest request) {
    const std::scoped_lock lock(mutex_);
    return addLocked(std::move(request)).index;
}

JobDevice& DeviceSet::addLocked(DeviceRequest request) {
    for (JobDevice& known : devices_)
        if (known.share.id == request.id)
            return known;
    JobDevice& device = devices_.emplace_back();
    device.index = static_cast<DeviceIndex>(devices_.size() - 1);
    device.share = {.id = request.id, .name = request.name.empty() ? request.id : request.name};
    device.request = std::move(request);
    if (!halted_)
        device.preparer = startThread(device, &DeviceSet::prepare);
    if (!halted_ && engineKind(device.share.id) == EngineKind::OpenCl)
        device.improver = startThread(device, &DeviceSet::improve);
    return device;
}

std::jthread DeviceSet::startThread(JobDevice& device, void (DeviceSet::*task)(JobDevice&)) {
    return std::jthread([this, &device, task] {
        try {
            (this->*task)(device);
        } catch (const std::exception& error) {
            if (isShortOfHostMemory(device, error))
                return abort_(std::current_exception());
            if (device.request.named && dynamic_cast<const UsageError*>(&error) != nullptr)
                abort_(std::current_exception());
            const std::scoped_lock lock(mutex_);
            drop(device, std::current_exception());
        }
    });
}

std::optional<DeviceIndex> DeviceSet::find(std::string_view id) const {
    const std::scoped_lock lock(mutex_);
    for (const JobDevice& device : devices_)
        if (device.share.id == id)
            return device.index;
    return std::nullopt;
}

/// Opens the engine, and then prepares each shape that the scheduler asks for, until the device is halted.
void DeviceSet::prepare(JobDevice& device) {
    const std::stop_token halt = device.halt.get_token();
    auto engine = engines_.open(device.request.id, device.request.variant, halt);
    std::unique_lock lock(mutex_);
    device.share.name = engine->device().name;
    device.placement = placementOf(engine->device());
    device.engine = std::move(engine);
    changed_.notify_all();
    const auto unprepared = [&] {
        return std::ranges::find_if(device.rates, [](const auto& entry) { return !entry.second.batchHint; });
    };
    while (changed_.wait(lock, halt, [&] { return unprepared() != device.rates.end(); })) {
        auto& [shape, estimate] = *unprepared();
        lock.unlock();
        device.engine->prepareQuickly(shape, halt);
        const BatchHint batchHint = device.engine->batchHint(shape);
        const bool trails = device.request.onlyIfQuicker && device.engine->trailsOpenSsl(shape, halt);
        lock.lock();
        if (trails)
            device.leftToOpenSsl.insert(shape);
        estimate.batchHint = batchHint;
        collectIncidents(device);
        if (device.share.state == DeviceState::Preparing) {
            device.share.state = DeviceState::Working;
            device.firstReady = device.lastChosen = clock_.seconds();
        }
        changed_.notify_all();
    }
}

void DeviceSet::improve(JobDevice& device) {
    const std::stop_token halt = device.halt.get_token();
    const auto untuned = [&] {
        return std::ranges::find_if(device.rates,
                                    [](const auto& entry) { return entry.second.batchHint && !entry.second.tuned; });
    };
    const auto anyUntuned = [&] { return untuned() != device.rates.end(); };
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, halt, anyUntuned) && !halt.stop_requested()) {
        auto& [shape, estimate] = *untuned();
        lock.unlock();
        const bool stepped = device.engine->improve(shape, halt);
        const BatchHint batchHint = device.engine->batchHint(shape);
        lock.lock();
        estimate.batchHint = batchHint;
        estimate.tuned = !stepped;
        collectIncidents(device);
    }
}

void DeviceSet::awaitOpening() {
    const auto opening = [](const JobDevice& one) { return one.request.awaited && !one.engine && !one.dropped(); };
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return halted_ || std::ranges::none_of(devices_, opening); });
    if (halted_)
        throw Stopped();
}

void DeviceSet::drop(JobDevice& device, const std::exception_ptr& failure) {
    collectIncidents(device);
    DeviceShare& share = device.share;
    try {
        std::rethrow_exception(failure);
    } catch (const WrongAnswer& wrong) {
        if (share.state != DeviceState::Wrong)
            stats_.warn(
                withCause(Note(PHRASE("core", "%1 gave a wrong answer and was dropped; other engines took its work."),
                               share.id),
                          wrong.note()),
                true);
        share.state = DeviceState::Wrong;
        stats_.distrust(device.index);
    } catch (const std::exception& error) {
        if (device.halt.stop_requested())
            return;
        if (isShortOfHostMemory(device, error))
            throw;
        stats_.warn(withCause(Note(PHRASE("core", "%1 failed and was dropped; other engines took its work."), share.id),
                              error));
        share.state = DeviceState::Failed;
    }
    device.halt.request_stop();
    changed_.notify_all();
}

void DeviceSet::convict(DeviceIndex index, const Agreement& disagreement) {
    const Note why(disagreement.onlyDeviceAccepted > 0
                       ? PHRASE("core", "It accepted a signature that OpenSSL rejects.")
                       : PHRASE("core", "It rejected a signature that OpenSSL accepts."));
    const std::scoped_lock lock(mutex_);
    stats_.distrust(index, disagreement);
    drop(devices_[index], std::make_exception_ptr(WrongAnswer(why)));
}

void DeviceSet::collectIncidents(JobDevice& device) {
    if (device.engine)
        for (EngineIncident& incident : device.engine->takeIncidents())
            stats_.warn(std::move(incident.note), incident.wrongAnswer);
}

void DeviceSet::describe(Progress& progress) const {
    constexpr double restingSeconds = 1;
    const std::scoped_lock lock(mutex_);
    for (const JobDevice& device : devices_) {
        DeviceShare& share = progress.devices.emplace_back(device.share);
        if (share.state == DeviceState::Working && !device.request.named &&
            lastAssigned_ - device.lastChosen > restingSeconds)
            share.state = DeviceState::Resting;
    }
}

void DeviceSet::halt() {
    const std::scoped_lock lock(mutex_);
    halted_ = true;
    for (JobDevice& device : devices_)
        device.halt.request_stop();
    changed_.notify_all();
}

void DeviceSet::remarkOnUnready() {
    // Opening a device and loading its kernels takes a second, so a shorter job has lost little without it.
    constexpr double leastSeconds = 3;
    const std::scoped_lock lock(mutex_);
    const auto unprepared = [](const auto& entry) { return !entry.second.batchHint; };
    for (const JobDevice& device : devices_) {
        if (halted_ || clock_.seconds() < leastSeconds || device.dropped() ||
            engineKind(device.share.id) != EngineKind::OpenCl)
            continue;
        if (!device.engine)
            stats_.remark(Note(PHRASE("core", "The job ended before %1 was ready."), device.share.id));
        else if (std::ranges::any_of(device.rates, unprepared))
            stats_.remark(Note(PHRASE("core", "The job ended before %1 had built its kernels. The command \"sigmill "
                                              "prepare\" builds them ahead of time."),
                               device.share.id));
    }
}

void DeviceSet::join() {
    remarkOnUnready();
    halt();
    for (JobDevice& device : devices_)
        for (std::jthread* thread : {&device.preparer, &device.improver})
            if (thread->joinable())
                thread->join();
    // An engine that refused all its work has its reasons there.
    const std::scoped_lock lock(mutex_);
    for (JobDevice& device : devices_)
        collectIncidents(device);
}

} // namespace sigmill::pipeline
