#pragma once

#include "engines/opencl/runtime/kernel_timing.h"

#include <set>

namespace sigmill::opencl {

/// Called before a variant is first built for a shape under this driver.
using TrialBuild = std::function<void(const std::string& variant, Shape shape, const std::stop_token& stop)>;

/// A trial build failed before it came to the variant, so that of any other would fail too.
class TrialImpossible : public EngineFailure {
public:
    using EngineFailure::EngineFailure;
};

/// Finds the fastest kernels for one shape, one variant at a time, so that work can start on the first. Each step
/// leaves its binaries and its timing in the cache. A variant that gives a wrong answer is barred, and any failure is
/// reported to the driver's incidents. Not thread-safe.
class Tuner {
public:
    /// `trialBuild` may be empty.
    Tuner(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Shape shape, TrialBuild trialBuild,
          const std::stop_token& stop);

    /// Gets one variant going that takes any key: the fastest of earlier runs, or else the family's first that suits
    /// the device. Throws the last failure if none is left.
    void start(const std::stop_token& stop);
    /// In place of `start`. Throws if that variant fails.
    void force(const Variant& variant, const std::stop_token& stop);
    /// Tries one more variant. False if none was left.
    bool improve(const std::stop_token& stop);
    /// Whether `improve` would compile, and not just load what the cache holds.
    bool nextStepBuilds() const;
    /// The fastest of those that have passed.
    Choice choice() const;

    /// What a trial build does: builds and self-tests all that the other members would.
    void rehearse(const Variant& variant, const std::stop_token& stop);

private:
    KernelConfig configOf(const Variant& variant) const;
    bool isOpen(const Variant& variant) const;
    bool isCandidate(const Variant& variant) const;
    std::optional<Timing> recalled(const Variant& variant) const;
    const Variant* fastestTimed(bool tables) const;
    const Variant* firstUntimed(bool orTables) const;
    const Variant* next() const;
    std::string trialKey(const Variant& variant) const;
    bool lacksTrial(const Variant& variant) const;

    Kernels selfTested(const KernelConfig& config, Scheme scheme, double recordsPerSecond, const std::stop_token& stop);
    void admit(const Variant& variant, const std::stop_token& stop);
    bool attempt(const Variant& variant, const std::stop_token& stop);

    Launcher& launcher_;
    Driver& driver_;
    const KernelFamily& family_;
    FamilyRunner& runner_;
    Shape shape_;
    Scheme timedScheme_;
    TrialBuild trialBuild_;
    Features features_;
    const Variant* forced_ = nullptr;
    std::map<const Variant*, Kernels> passed_;
    std::set<const Variant*> failed_;
    EngineIncident worst_;
};

} // namespace sigmill::opencl
