#include "engines/opencl/runtime/tuner.h"

#include "engines/opencl/runtime/shuffle_probe.h"

namespace sigmill::opencl {
namespace {

Features probedFeatures(Launcher& launcher, const TrialBuild& trialBuild, const std::stop_token& stop) {
    try {
        if (trialBuild && launcher.get(needsShuffleProbe, stop))
            trialBuild(shuffleProbeName, {}, stop);
    } catch (const EngineFailure&) {
        // A probe that crashed the compiler is barred, and the device goes on without shuffles.
        if (!launcher.driver().barred(shuffleProbeName))
            throw;
    }
    return launcher.features(stop);
}

} // namespace

Tuner::Tuner(Launcher& launcher, const KernelFamily& family, FamilyRunner& runner, Shape shape, TrialBuild trialBuild,
             const std::stop_token& stop)
    : launcher_(launcher), driver_(launcher.driver()), family_(family), runner_(runner), shape_(shape),
      timedScheme_(family.timedScheme.value_or(shape.scheme)), trialBuild_(std::move(trialBuild)),
      features_(probedFeatures(launcher, trialBuild_, stop)) {}

void Tuner::force(const Variant& variant, const std::stop_token& stop) {
    if (!features_.covers(variant.needs))
        throw EngineFailure(Note(PHRASE("core", "This device lacks what the kernel variant %1 needs."), variant.name));
    if (const auto why = driver_.barred(std::string(variant.name)))
        throw EngineFailure(barredNote(variant.name, *why));
    forced_ = &variant;
    admit(variant, stop);
    if (variant.needsTables())
        start(stop);
}

bool Tuner::improve(const std::stop_token& stop) {
    const Variant* variant = next();
    try {
        if (variant)
            attempt(*variant, stop);
    } catch (const TrialImpossible& failure) {
        driver_.report(
            {withCause(Note(PHRASE("core", "The device goes on without trying faster kernels:")), failure.note())});
        return false;
    }
    return variant != nullptr;
}

bool Tuner::nextStepBuilds() const {
    const Variant* variant = next();
    return variant && (trialBuild_ ? lacksTrial(*variant) : !recalled(*variant));
}

Choice Tuner::choice() const {
    const auto fastest = [this](bool tables) {
        std::optional<Kernels> best;
        for (const auto& [variant, kernels] : passed_)
            if (variant->needsTables() == tables && (!best || kernels.recordsPerSecond > best->recordsPerSecond))
                best = kernels;
        return best;
    };
    Choice choice{fastest(false).value(), fastest(true)};
    if (!forced_ && choice.tabled && choice.tabled->recordsPerSecond <= choice.general.recordsPerSecond)
        choice.tabled.reset();
    return choice;
}

void Tuner::rehearse(const Variant& variant, const std::stop_token& stop) {
    if (timedScheme_ != shape_.scheme && !recalled(variant))
        selfTested(configOf(variant), timedScheme_, 0, stop);
    selfTested(configOf(variant), shape_.scheme, 0, stop);
}

KernelConfig Tuner::configOf(const Variant& variant) const {
    return KernelConfig::make(variant, shape_.sizeClass, features_.cpu).value();
}

bool Tuner::isOpen(const Variant& variant) const {
    return features_.covers(variant.needs) && KernelConfig::make(variant, shape_.sizeClass, features_.cpu) &&
           !failed_.contains(&variant) && !driver_.barred(std::string(variant.name));
}

bool Tuner::isCandidate(const Variant& variant) const {
    return isOpen(variant) && std::ranges::none_of(family_.variants, [&](const Variant& other) {
               return std::ranges::count(variant.yieldsTo, other.name) > 0 && isOpen(other);
           });
}

std::optional<Timing> Tuner::recalled(const Variant& variant) const {
    if (const auto found = passed_.find(&variant); found != passed_.end())
        return Timing{found->second.config.group, found->second.recordsPerSecond};
    return recallTiming(driver_, family_, configOf(variant), timedScheme_);
}

/// One that needs tables counts only if it is the fastest of all.
const Variant* Tuner::fastestTimed(bool tables) const {
    const Variant* best = nullptr;
    double toBeat = 0;
    for (const Variant& variant : family_.variants) {
        if ((variant.needsTables() && !tables) || !isCandidate(variant))
            continue;
        if (const auto timing = recalled(variant); timing && timing->recordsPerSecond >= toBeat) {
            best = &variant;
            toBeat = timing->recordsPerSecond;
        }
    }
    return best && best->needsTables() == tables ? best : nullptr;
}

const Variant* Tuner::firstUntimed(bool orTables) const {
    for (const Variant& variant : family_.variants)
        if ((orTables || !variant.needsTables()) && isCandidate(variant) && !recalled(variant))
            return &variant;
    return nullptr;
}

const Variant* Tuner::next() const {
    if (!forced_)
        for (const Variant* variant : {fastestTimed(false), fastestTimed(true), firstUntimed(true)})
            if (variant && !passed_.contains(variant))
                return variant;
    return nullptr;
}

std::string Tuner::trialKey(const Variant& variant) const {
    std::string key = "tried";
    for (const ProgramText& text : family_.programs(configOf(variant), shape_.scheme))
        key += ' ' + shortHash(text.options + text.source);
    return key;
}

bool Tuner::lacksTrial(const Variant& variant) const {
    return trialBuild_ && !driver_.recall(trialKey(variant));
}

Kernels Tuner::selfTested(const KernelConfig& config, Scheme scheme, double recordsPerSecond,
                          const std::stop_token& stop) {
    Kernels kernels = family_.build(launcher_, config, scheme, stop);
    kernels.recordsPerSecond = recordsPerSecond;
    if (!runner_.passes(kernels, makeSelfTest({config.sizeClass, scheme}, config.variant->needsTables()), stop))
        throw WrongAnswer(Note(PHRASE("core", "The self-test for %1 at %2 bits gave a wrong verdict."), name(scheme),
                               config.sizeClass));
    return kernels;
}

/// Builds, times and self-tests. Bars the variant if it gives a wrong answer.
void Tuner::admit(const Variant& variant, const std::stop_token& stop) {
    try {
        if (lacksTrial(variant)) {
            trialBuild_(std::string(variant.name), shape_, stop);
            driver_.remember(trialKey(variant), "done");
        }
        // Timed here and not in the trial build, whose launches would compete with this process's for the device.
        KernelConfig config = configOf(variant);
        const auto before = recalled(variant);
        const Timing timing =
            before ? *before
                   : measureTiming(launcher_, family_, runner_, selfTested(config, timedScheme_, 0, stop), stop);
        config.group = timing.group;
        passed_.emplace(&variant, selfTested(config, shape_.scheme, timing.recordsPerSecond, stop));
    } catch (const WrongAnswer& wrong) {
        driver_.bar(std::string(variant.name), wrong.note());
        throw WrongAnswer(barredNote(variant.name, wrong.note()));
    }
}

bool Tuner::attempt(const Variant& variant, const std::stop_token& stop) {
    EngineIncident incident;
    try {
        admit(variant, stop);
        return true;
    } catch (const TrialImpossible&) {
        throw;
    } catch (const WrongAnswer& wrong) {
        incident = {wrong.note(), true};
    } catch (const EngineFailure& failure) {
        incident = {
            driver_.barred(std::string(variant.name))
                ? barredNote(variant.name, failure.note())
                : withCause(Note(PHRASE("core", "The kernel variant %1 failed:"), variant.name), failure.note())};
    }
    failed_.insert(&variant);
    driver_.report(incident);
    if (!worst_.wrongAnswer)
        worst_ = incident;
    return false;
}

void Tuner::start(const std::stop_token& stop) {
    const auto first = [this] {
        const Variant* timed = fastestTimed(false);
        return timed ? timed : firstUntimed(false);
    };
    while (const Variant* variant = first())
        if (passed_.contains(variant) || attempt(*variant, stop))
            return;
    if (worst_.wrongAnswer)
        throw WrongAnswer(worst_.note);
    if (!worst_.note.empty())
        throw EngineFailure(worst_.note);
    throw EngineFailure(withCause(
        Note(PHRASE("core", "Every kernel variant is barred on this device, until \"sigmill check\" passes:")),
        driver_.barred(std::string(family_.variants.front().name)).value_or(Note())));
}

} // namespace sigmill::opencl
