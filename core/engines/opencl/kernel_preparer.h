#pragma once

#include "engines/opencl/runtime/tuner.h"

#include <deque>

namespace sigmill::opencl {

/// Holds one engine's kernels for each shape, and swaps in faster ones while others verify. Thread-safe.
class KernelPreparer {
public:
    struct Prepared {
        FamilyRunner* runner;
        Choice choice;
    };

    /// `forced` may be null.
    KernelPreparer(Launcher& launcher, const Variant* forced, TrialBuild trialBuild);

    /// The best so far, or null. It lasts as long as the preparer.
    const Prepared* find(Shape shape) const;

    // As the engine's members of the same names.
    void prepareQuickly(Shape shape, const std::stop_token& stop);
    bool improve(Shape shape, const std::stop_token& stop);
    void prepare(Shape shape, const std::stop_token& stop);

private:
    struct Tuning {
        /// Held for a whole step, so one shape's builds do not hold up another's.
        std::timed_mutex busy;
        std::unique_ptr<Tuner> tuner;
        std::chrono::steady_clock::time_point started;
        bool finished = false;
    };

    bool step(Shape shape, std::chrono::milliseconds headStart, const std::stop_token& stop);
    Tuning& tuningOf(Shape shape);
    FamilyRunner& runnerOf(Shape shape);
    void publish(Shape shape, const Tuner& tuner);

    Launcher& launcher_;
    const Variant* forced_;
    TrialBuild trialBuild_;

    mutable std::mutex mutex_;
    /// Every choice so far, the latest last: calls may still be running on the earlier ones.
    std::map<Shape, std::deque<Prepared>> prepared_;
    std::map<const KernelFamily*, std::unique_ptr<FamilyRunner>> runners_;
    std::map<Shape, Tuning> tunings_;
};

/// The child's side of a TrialBuild. Throws EngineFailure or WrongAnswer.
void rehearseVariant(std::shared_ptr<Driver> driver, const Variant& variant, Shape shape);

} // namespace sigmill::opencl
