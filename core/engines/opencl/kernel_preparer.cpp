#include "engines/opencl/kernel_preparer.h"

#include "engines/opencl/families.h"

#include <condition_variable>

namespace sigmill::opencl {

KernelPreparer::KernelPreparer(Launcher& launcher, const Variant* forced, TrialBuild trialBuild)
    : launcher_(launcher), forced_(forced), trialBuild_(std::move(trialBuild)) {}

const KernelPreparer::Prepared* KernelPreparer::find(Shape shape) const {
    const std::scoped_lock lock(mutex_);
    const auto found = prepared_.find(shape);
    return found == prepared_.end() ? nullptr : &found->second.back();
}

void KernelPreparer::prepareQuickly(Shape shape, const std::stop_token& stop) {
    if (find(shape))
        return;
    Tuning& tuning = tuningOf(shape);
    const auto lock = lockUnlessStopped(tuning.busy, stop);
    if (tuning.tuner)
        return;
    auto tuner =
        std::make_unique<Tuner>(launcher_, kernelFamily(shape.family()), runnerOf(shape), shape, trialBuild_, stop);
    if (forced_)
        tuner->force(*forced_, stop);
    else
        tuner->start(stop);
    publish(shape, *tuner);
    tuning.tuner = std::move(tuner);
    tuning.started = std::chrono::steady_clock::now();
}

bool KernelPreparer::improve(Shape shape, const std::stop_token& stop) {
    // A job that ends within a second would abandon a build, after that had taken a core from the work.
    return step(shape, std::chrono::seconds(1), stop);
}

void KernelPreparer::prepare(Shape shape, const std::stop_token& stop) {
    prepareQuickly(shape, stop);
    while (step(shape, {}, stop)) {
    }
}

bool KernelPreparer::step(Shape shape, std::chrono::milliseconds headStart, const std::stop_token& stop) {
    Tuning& tuning = tuningOf(shape);
    const auto lock = lockUnlessStopped(tuning.busy, stop);
    if (!tuning.finished && tuning.tuner->nextStepBuilds()) {
        std::unique_lock waiting(mutex_);
        std::condition_variable_any().wait_until(waiting, stop, tuning.started + headStart, [] { return false; });
        throwIfStopped(stop);
    }
    tuning.finished = tuning.finished || !tuning.tuner->improve(stop);
    if (!tuning.finished)
        publish(shape, *tuning.tuner);
    return !tuning.finished;
}

KernelPreparer::Tuning& KernelPreparer::tuningOf(Shape shape) {
    const std::scoped_lock lock(mutex_);
    return tunings_[shape];
}

FamilyRunner& KernelPreparer::runnerOf(Shape shape) {
    const KernelFamily& family = kernelFamily(shape.family());
    const std::scoped_lock lock(mutex_);
    auto& runner = runners_[&family];
    if (!runner)
        runner = family.makeRunner(launcher_, forced_ != nullptr);
    return *runner;
}

void KernelPreparer::publish(Shape shape, const Tuner& tuner) {
    Prepared latest{&runnerOf(shape), tuner.choice()};
    const std::scoped_lock lock(mutex_);
    prepared_[shape].push_back(std::move(latest));
}

void rehearseVariant(std::shared_ptr<Driver> driver, const Variant& variant, Shape shape) {
    Launcher launcher(std::move(driver));
    const KernelFamily& family = kernelFamily(shape.family());
    const auto runner = family.makeRunner(launcher, false);
    Tuner(launcher, family, *runner, shape, {}, {}).rehearse(variant, {});
}

} // namespace sigmill::opencl
