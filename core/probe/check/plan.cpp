#include "probe/check/plan.h"

#include "crypto/rsa/rsa_family.h"
#include "engines/opencl/families.h"
#include "engines/opencl/rsa/variants.h"
#include "probe/check/compiler_probes.h"
#include "probe/check/kernel_trial.h"

#include <fmt/core.h>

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

PlannedCheck kernelCheck(const KernelConfig& config, std::uint64_t seed) {
    PlannedCheck check = knownAnswerCheck(std::string(config.variant->name), config.sizeClass);
    check.trials = [config, seed] {
        std::vector<Trial> trials;
        // `raw` comes first: its cases carry most, and its reproducer is the shortest.
        for (const Scheme scheme : {Scheme::Raw, Scheme::Pkcs1, Scheme::Pss, Scheme::Fdh})
            trials.push_back(kernelTrial(config, scheme, {seed}));
        return trials;
    };
    return check;
}

PlannedCheck rewriteCheck(const KernelConfig& config, const Features& features, bool optimised, std::uint64_t seed) {
    const std::string variant(config.variant->name);
    const std::string rewrite = fmt::format("-DSPELLING={}u -DVENDOR_SPELLING={:d}{}", seed >> 32, features.ptx,
                                            optimised ? "" : " -cl-opt-disable");
    // Unoptimised code is slow enough to meet a display's watchdog under the longest exponent.
    const CaseOptions cases{.seed = seed, .exponentBits = optimised ? 64U : 17U, .perKey = 32};
    return {.name = fmt::format("rewrite/{}/{}/{}", variant, config.sizeClass, optimised ? "optimised" : "unoptimised"),
            .title = Note(optimised ? PHRASE("core", "Rewrite of %1 at %2 bits")
                                    : PHRASE("core", "Rewrite of %1 at %2 bits, not optimised"),
                          variant, config.sizeClass),
            .variants = {variant},
            .trials = [=] { return std::vector{kernelTrial(config, Scheme::Raw, cases, rewrite)}; }};
}

void planRewrites(std::vector<PlannedCheck>& plan, const Variant& variant, const Features& features,
                  std::mt19937_64& random) {
    const auto add = [&](unsigned sizeClass, bool optimised) {
        if (const auto config = KernelConfig::make(variant, sizeClass, features.cpu))
            plan.push_back(rewriteCheck(*config, features, optimised, random()));
    };
    add(2048, true);
    // PTX's carry flag is only defined in straight-line code, which those variants are once they are unrolled. Few of
    // their carries are open to respelling anyway.
    if (variant.needs.ptx)
        return;
    add(3072, true);
    add(1024, false);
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
                plan.push_back(kernelCheck(*config, random()));
        planRewrites(plan, variant, features, random);
    }
    return plan;
}

PlannedCheck knownAnswerCheck(const std::string& variant, unsigned sizeClass) {
    return {.name = fmt::format("known-answers/{}/{}", variant, sizeClass),
            .title = Note(PHRASE("core", "Known answers of %1 at %2 bits"), variant, sizeClass),
            .variants = {variant}};
}

Note allRightNote(std::size_t cases) {
    return Note(PHRASE("core", "All %1 cases are right."), cases);
}

} // namespace sigmill
