// How devices join and leave a job. crew_work.cpp has how they share it.
#include "pipeline/crew.h"

#include "base/cause.h"

#include <algorithm>

namespace sigmill::pipeline {
namespace {

Placement placementOf(const Device& device) {
    if (!device.isOpenCl())
        return Placement::Inline;
    return device.kind == DeviceKind::Cpu ? Placement::SharedCores : Placement::Accelerator;
}

} // namespace

Crew::Crew(EngineSource engines, unsigned cores, std::function<void(std::exception_ptr)> abort)
    : engines_(std::move(engines)), cores_(cores), abort_(std::move(abort)) {}

DeviceIndex Crew::enrol(Enrolment enrolment) {
    const std::scoped_lock lock(mutex_);
    return enrolLocked(std::move(enrolment));
}

DeviceIndex Crew::enrolLocked(Enrolment enrolment) {
    if (const auto known = findLocked(enrolment.id))
        return *known;
    Member& member = members_.emplace_back();
    member.share = {.id = enrolment.id, .name = enrolment.name.empty() ? enrolment.id : enrolment.name};
    member.enrolment = std::move(enrolment);
    if (!halted_)
        member.keeper = std::jthread([this, &member] { keep(member); });
    return static_cast<DeviceIndex>(members_.size() - 1);
}

std::optional<DeviceIndex> Crew::find(std::string_view id) const {
    const std::scoped_lock lock(mutex_);
    return findLocked(id);
}

std::optional<DeviceIndex> Crew::findLocked(std::string_view id) const {
    for (DeviceIndex device = 0; device < static_cast<DeviceIndex>(members_.size()); ++device)
        if (members_[device].share.id == id)
            return device;
    return std::nullopt;
}

void Crew::keep(Member& member) {
    const std::stop_token halt = member.halt.get_token();
    const auto unprepared = [&] {
        return std::ranges::find_if(member.paces, [](const auto& entry) { return !entry.second.appetite; });
    };
    try {
        open(member);
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, halt, [&] { return unprepared() != member.paces.end(); })) {
            auto& [shape, pace] = *unprepared();
            lock.unlock();
            member.engine->prepare(shape, halt);
            const Appetite appetite = member.engine->appetite(shape);
            lock.lock();
            pace.appetite = appetite;
            collectIncidents(member);
            if (member.share.state == DeviceState::Preparing) {
                member.share.state = DeviceState::Working;
                member.firstReady = member.lastChosen = clock_.seconds();
            }
            changed_.notify_all();
        }
    } catch (...) {
        const std::scoped_lock lock(mutex_);
        drop(member, std::current_exception());
    }
}

void Crew::open(Member& member) {
    std::shared_ptr<Engine> engine;
    try {
        engine = engines_.open(member.enrolment.id, member.enrolment.variant, member.halt.get_token());
    } catch (const EngineFailure&) {
        throw;
    } catch (const WrongAnswer&) {
        throw;
    } catch (const Error&) {
        // Not the device's fault but the request's, which no other device can make good.
        if (member.enrolment.named)
            abort_(std::current_exception());
        throw;
    }
    const std::scoped_lock lock(mutex_);
    member.share.name = engine->device().name;
    member.placement = placementOf(engine->device());
    member.engine = std::move(engine);
    changed_.notify_all();
}

void Crew::awaitOpening() {
    const auto opening = [](const Member& one) { return one.enrolment.awaited && !one.engine && !one.dropped(); };
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return halted_ || std::ranges::none_of(members_, opening); });
    if (halted_)
        throw Stopped();
}

void Crew::drop(Member& member, const std::exception_ptr& failure) {
    collectIncidents(member);
    DeviceShare& share = member.share;
    try {
        std::rethrow_exception(failure);
    } catch (const WrongAnswer& wrong) {
        if (share.state != DeviceState::Wrong)
            warnLocked(withCause(
                Note(PHRASE("core", "%1 gave a wrong answer and was dropped; other engines took its work."), share.id),
                wrong.note()));
        share.state = DeviceState::Wrong;
        wrongAnswer_ = true;
    } catch (const std::exception& error) {
        if (member.halt.stop_requested())
            return;
        warnLocked(withCause(Note(PHRASE("core", "%1 failed and was dropped; other engines took its work."), share.id),
                             error));
        share.state = DeviceState::Failed;
    }
    member.halt.request_stop();
    changed_.notify_all();
}

void Crew::convict(DeviceIndex device, const Agreement& disagreement) {
    const std::scoped_lock lock(mutex_);
    members_[device].share.agreement += disagreement;
    const Note why(disagreement.onlyDeviceAccepted > 0
                       ? PHRASE("core", "It accepted a signature that OpenSSL rejects.")
                       : PHRASE("core", "It rejected a signature that OpenSSL accepts."));
    drop(members_[device], std::make_exception_ptr(WrongAnswer(why)));
}

void Crew::collectIncidents(Member& member) {
    if (!member.engine)
        return;
    for (EngineIncident& incident : member.engine->takeIncidents()) {
        warnLocked(std::move(incident.note));
        wrongAnswer_ = wrongAnswer_ || incident.wrongAnswer;
    }
}

void Crew::warn(Note warning) {
    const std::scoped_lock lock(mutex_);
    warnLocked(std::move(warning));
}

void Crew::warnLocked(Note warning) {
    if (std::ranges::find(warnings_, warning) == warnings_.end())
        warnings_.push_back(std::move(warning));
}

void Crew::describe(Progress& progress) const {
    constexpr double restingSeconds = 1;
    const std::scoped_lock lock(mutex_);
    for (const Member& member : members_) {
        DeviceShare& share = progress.devices.emplace_back(member.share);
        if (share.state == DeviceState::Working && !member.enrolment.named &&
            lastAssigned_ - member.lastChosen > restingSeconds)
            share.state = DeviceState::Resting;
        progress.agreement += share.agreement;
    }
    progress.warnings = warnings_;
    progress.wrongAnswer = wrongAnswer_;
}

void Crew::halt() {
    const std::scoped_lock lock(mutex_);
    halted_ = true;
    for (Member& member : members_)
        member.halt.request_stop();
    changed_.notify_all();
}

void Crew::disband() {
    halt();
    for (Member& member : members_)
        if (member.keeper.joinable())
            member.keeper.join();
    for (const Member& member : members_)
        if (const DeviceShare& share = member.share; share.state == DeviceState::Wrong)
            warn(Note(PHRASE("core", "Earlier verdicts that rest on %1 alone: %2."), share.id,
                      share.records - share.agreement.confirmed()));
}

} // namespace sigmill::pipeline
