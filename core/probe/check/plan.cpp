#include "probe/check/plan.h"

#include "crypto/rsa/rsa_family.h"
#include "engines/opencl/curves/layout.h"
#include "engines/opencl/curves/variants.h"
#include "engines/opencl/families.h"
#include "engines/opencl/rsa/variants.h"
#include "engines/opencl/runtime/text_hashing.h"
#include "probe/check/compiler_probes.h"
#include "probe/check/kernel_trial.h"

#include <fmt/format.h>

namespace sigmill {
namespace {

using opencl::Features;
using opencl::KernelConfig;
using opencl::Variant;

PlannedCheck probeCheck(const CompilerProbe& probe, const Features& features, std::uint64_t seed) {
    PlannedCheck check{"probe/" + probe.name, probe.title};
    if (probe.reliance == Reliance::Fp64Variants && !features.fp64)
        check.skipped = Note(PHRASE("core", "The device has no FP64."));
    for (const Variant* variant : opencl::kernelVariants())
        if (features.covers(variant->needs) && (probe.reliance == Reliance::AllVariants ||
                                                (probe.reliance == Reliance::Fp64Variants && variant->needs.fp64)))
            check.variants.emplace_back(variant->name);
    check.trials = [probe, seed] { return std::vector{probeTrial(probe, seed)}; };
    return check;
}

PlannedCheck rsaCheck(const KernelConfig& config, std::uint64_t seed) {
    PlannedCheck check = knownAnswerCheck(config.variant->name, {config.sizeClass});
    check.trials = [config, seed] {
        std::vector<Trial> trials;
        // `raw` comes first: its cases carry most, and its reproducer is the shortest.
        for (const Scheme scheme : {Scheme::Raw, Scheme::Pkcs1, Scheme::Pss, Scheme::Fdh})
            trials.push_back(rsaTrial(config, scheme, {seed}));
        return trials;
    };
    return check;
}

/// The seed also picks the windows, among those whose tables any device builds in a moment.
CurveTrialOptions curveTrialOptions(std::uint64_t seed) {
    return {.generatorWindow = 7 + static_cast<unsigned>(seed % 4),
            .keyWindow = opencl::narrowestWindow + static_cast<unsigned>(seed / 4 % 2)};
}

Trial edgeTrial(const KernelConfig& config, Curve curve, std::uint64_t seed, const std::string& rewrite) {
    CurveTrialOptions options = curveTrialOptions(seed);
    // The formulas of an Edwards curve have no exceptions.
    options.mayAskHost = factsOf(curve).scheme == Scheme::Ecdsa;
    options.rewrite = rewrite;
    return curveTrial(config, makeEdgeCases(curve, seed), options);
}

PlannedCheck curveCheck(const KernelConfig& config, Curve curve, std::uint64_t seed) {
    PlannedCheck check = knownAnswerCheck(config.variant->name, shapeOf(curve));
    check.trials = [=] {
        // More records than share one inversion. These come first: the device must decide each of them itself.
        return std::vector{curveTrial(config, makeOrdinaryCases(curve, seed, 48), curveTrialOptions(seed)),
                           edgeTrial(config, curve, seed, {})};
    };
    return check;
}

/// `pattern` takes the variant and RSA's bits, and `onCurve` the variant and the curve.
PlannedCheck namedCheck(std::string_view kind, std::string_view variant, Shape shape, const char* pattern,
                        const char* onCurve) {
    const bool isRsa = shape.family() == Family::Rsa;
    const std::string bits = std::to_string(shape.sizeClass);
    return {.name = fmt::format("{}/{}/{}", kind, variant, isRsa ? bits : name(shape.curve())),
            .title = isRsa ? Note(pattern, variant, bits) : Note(onCurve, variant, title(shape.curve())),
            .variants = {std::string(variant)}};
}

Trial rewriteTrial(const KernelConfig& config, Shape shape, const Features& features, bool optimised,
                   std::uint64_t seed) {
    const std::string rewrite = fmt::format("-DSPELLING={}u -DVENDOR_SPELLING={:d}{}", seed >> 32, features.ptx,
                                            optimised ? "" : " -cl-opt-disable");
    // Unoptimised code is slow enough to meet a display's watchdog under the longest exponent, and too slow for the
    // tables of many keys.
    if (shape.family() == Family::Rsa)
        return rsaTrial(config, Scheme::Raw, {.seed = seed, .exponentBits = optimised ? 64U : 17U, .perKey = 32},
                        rewrite);
    if (optimised)
        return edgeTrial(config, shape.curve(), seed, rewrite);
    return curveTrial(config, makeOrdinaryCases(shape.curve(), seed, 2),
                      {opencl::narrowestWindow, opencl::narrowestWindow, false, rewrite});
}

void planRewrite(std::vector<PlannedCheck>& plan, const Variant& variant, Shape shape, const Features& features,
                 bool optimised, std::mt19937_64& random) {
    const auto config = KernelConfig::make(variant, shape.sizeClass, features.cpu);
    // PTX's carry flag is only defined in straight-line code, which those variants are once they are unrolled. Few of
    // their carries are open to respelling anyway, so they get one rewrite.
    if (!config || (variant.needs.ptx && !(optimised && (shape.sizeClass == 2048 || shape == shapeOf(Curve::P256)))))
        return;
    PlannedCheck& check = plan.emplace_back(
        optimised
            ? namedCheck("rewrite", variant.name, shape, PHRASE("core", "Rewrite of %1 at %2 bits"),
                         PHRASE("core", "Rewrite of %1 on %2"))
            : namedCheck("rewrite", variant.name, shape, PHRASE("core", "Rewrite of %1 at %2 bits, not optimised"),
                         PHRASE("core", "Rewrite of %1 on %2, not optimised")));
    check.name += optimised ? "/optimised" : "/unoptimised";
    check.trials = [=, seed = random()] {
        return std::vector{rewriteTrial(*config, shape, features, optimised, seed)};
    };
}

void planCurves(std::vector<PlannedCheck>& plan, const Variant& variant, const Features& features,
                std::mt19937_64& random) {
    for (const Curve curve : fastCurves) {
        const auto config = KernelConfig::make(variant, shapeOf(curve).sizeClass, features.cpu).value();
        plan.push_back(curveCheck(config, curve, random()));
        // Each curve has a reduction of its own in plain C.
        planRewrite(plan, variant, shapeOf(curve), features, true, random);
        if (curve == Curve::P256)
            planRewrite(plan, variant, shapeOf(curve), features, false, random);
    }
}

} // namespace

std::vector<PlannedCheck> planChecks(Driver& driver, std::uint64_t seed) {
    const Features features = driver.features();
    std::mt19937_64 random(seed);
    std::vector<PlannedCheck> plan;
    for (const CompilerProbe& probe : compilerProbes())
        plan.push_back(probeCheck(probe, features, random()));
    for (const Variant& variant : opencl::rsaVariants()) {
        if (!features.covers(variant.needs))
            continue;
        for (const unsigned sizeClass : sizeClasses)
            if (const auto config = KernelConfig::make(variant, sizeClass, features.cpu))
                plan.push_back(rsaCheck(*config, random()));
        for (const unsigned sizeClass : {2048U, 3072U, 1024U})
            planRewrite(plan, variant, {sizeClass}, features, sizeClass > 1024, random);
    }
    for (const Variant& variant : opencl::curveVariants())
        if (features.covers(variant.needs))
            planCurves(plan, variant, features, random);
    plan.push_back({.name = fmt::format("known-answers/{}", opencl::textKernelName),
                    .title = Note(PHRASE("core", "Known answers of the hashing kernel")),
                    .variants = {opencl::textKernelName},
                    .trials = [cpu = features.cpu, seed] { return std::vector{hashingTrial(cpu, seed)}; }});
    return plan;
}

PlannedCheck knownAnswerCheck(std::string_view variant, Shape shape) {
    return namedCheck("known-answers", variant, shape, PHRASE("core", "Known answers of %1 at %2 bits"),
                      PHRASE("core", "Known answers of %1 on %2"));
}

Note allRightNote(std::size_t cases) {
    return Note(PHRASE("core", "All %1 cases are right."), cases);
}

} // namespace sigmill
