#include "probe/check/check.h"

#include "crypto/rsa/rsa_family.h"
#include "probe/check/cases.h"
#include "probe/check/child_checks.h"
#include "probe/check/reproducer.h"
#include "probe/check/variant_blocklist.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Collects a device's results, and tells the caller of each.
struct CheckLog {
    bool wants(const PlannedCheck& check) const {
        const auto matches = [&](const std::string& part) { return check.name.find(part) != std::string::npos; };
        return options.only.empty() || std::ranges::any_of(options.only, matches);
    }

    void start(const Note& title) const {
        if (options.onStart)
            options.onStart(title, outcome.checks.size(), total);
    }

    void finish(CheckResult result) {
        if (!result.reproducer.empty())
            addReadme(result, outcome.device, options.seed);
        if (options.onResult)
            options.onResult(result);
        outcome.checks.push_back(std::move(result));
    }

    const CheckOptions& options;
    DeviceCheck outcome;
    std::size_t total = 1;
};

CheckResult openingCheck() {
    return {.name = "open", .title = Note(PHRASE("core", "Opening the device"))};
}

CheckResult failedWith(CheckResult result, const Note& why) {
    result.status = CheckStatus::Failed;
    result.detail = why;
    return result;
}

DeviceCheck checkOpenClDevice(const Prober& prober, const ListedDevice& listed, const CheckOptions& options,
                              const std::stop_token& stop) {
    CheckLog log{options, {listed.device}};
    CheckResult opening = openingCheck();
    log.start(opening.title);
    std::vector<PlannedCheck> plan;
    try {
        if (!listed.device.usable())
            throw EngineFailure(listed.device.problem);
        prober.ask({planService, packed(listed, options.seed), listed.icds, buildLimit}, stop, plan);
        opening.detail = Note(PHRASE("core", "%1, driver %2."), listed.device.platform, listed.device.driver);
    } catch (const Error& error) {
        opening = failedWith(opening, error.note());
    }
    VariantBlocklist blocklist(cacheFolder(), listed.device, options.seed);
    for (const PlannedCheck& check : plan)
        if (!log.wants(check))
            blocklist.record({.status = CheckStatus::Skipped}, check.variants);
    std::erase_if(plan, [&](const PlannedCheck& check) { return !log.wants(check); });
    log.total += plan.size();
    log.finish(opening);

    const auto onStart = [&](const PlannedCheck& check) { log.start(check.title); };
    const auto onResult = [&](const PlannedCheck& check, CheckResult result) {
        blocklist.record(result, check.variants);
        log.finish(std::move(result));
    };
    checkInChildren(prober, listed, plan, options.seed, onStart, onResult, stop);
    log.outcome.barred = blocklist.settle();
    return log.outcome;
}

std::vector<KnownAnswers> casesFor(const Engine& engine, Shape shape, std::uint64_t seed) {
    std::vector<KnownAnswers> cases;
    if (shape.family() == Family::Rsa) {
        // A CPU engine has nothing to build, so it can afford every scheme at every size.
        for (const Scheme scheme : rsaSchemes)
            if (engine.supports({shape.sizeClass, scheme}))
                cases.push_back(makeCases({shape.sizeClass, scheme}, {seed}));
    } else if (engine.supports(shape)) {
        cases.push_back(makeEdgeCases(shape.curve(), seed));
        cases.push_back(makeOrdinaryCases(shape.curve(), seed, 48));
        // `simd` takes another path once a key has had enough records for a table.
        if (engineKind(engine.device().id) == EngineKind::Simd)
            cases.push_back(withBusyKeys(cases.front()));
    }
    return cases;
}

CheckResult tryKnownAnswers(Engine& engine, const PlannedCheck& check, const std::vector<KnownAnswers>& allCases,
                            const std::stop_token& stop) {
    CheckResult result{.name = check.name, .title = check.title};
    std::size_t count = 0;
    std::size_t mistakes = 0;
    for (const KnownAnswers& cases : allCases) {
        count += cases.attempts.size();
        mistakes += countMistakes(engine, cases, stop);
    }
    result.wrongAnswer = mistakes > 0;
    if (result.wrongAnswer)
        return failedWith(result, Note(PHRASE("core", "%1 of %2 answers are wrong."), mistakes, count));
    result.status = count > 0 ? CheckStatus::Passed : CheckStatus::Skipped;
    result.detail = count > 0 ? allRightNote(count) : Note(PHRASE("core", "This variant does not take such keys."));
    return result;
}

DeviceCheck checkCpuEngine(Catalog& catalog, const std::string& id, const CheckOptions& options,
                           const std::stop_token& stop) {
    std::vector<std::string> variants = catalog.variants(id, stop);
    if (variants.empty())
        variants.push_back(id);
    CheckLog log{
        options, {.device = {.id = id, .name = id}}, variants.size() * (sizeClasses.size() + fastCurves.size())};
    for (const std::string& variant : variants) {
        std::shared_ptr<Engine> engine;
        try {
            engine = catalog.open(id, variant == id ? "" : variant, stop);
        } catch (const EngineFailure& failure) {
            log.finish(failedWith(openingCheck(), failure.note()));
            continue;
        }
        log.outcome.device = engine->device();
        const auto run = [&](Shape shape) {
            const PlannedCheck check = knownAnswerCheck(variant, shape);
            if (!log.wants(check))
                return;
            log.start(check.title);
            log.finish(tryKnownAnswers(*engine, check, casesFor(*engine, shape, options.seed), stop));
        };
        for (const unsigned sizeClass : sizeClasses)
            run({sizeClass});
        for (const Curve curve : fastCurves)
            run(shapeOf(curve));
    }
    return log.outcome;
}

} // namespace

std::string_view name(CheckStatus status) {
    constexpr std::array names{"passed", "failed", "skipped"};
    return names[static_cast<std::size_t>(status)];
}

bool DeviceCheck::passed() const {
    return std::ranges::count(checks, CheckStatus::Failed, &CheckResult::status) == 0;
}

bool DeviceCheck::wrongAnswer() const {
    return std::ranges::any_of(checks, &CheckResult::wrongAnswer);
}

DeviceCheck checkDevice(Catalog& catalog, const std::string& id, const CheckOptions& options,
                        const std::stop_token& stop) {
    if (engineKind(id) == EngineKind::OpenSsl || engineKind(id) == EngineKind::Simd)
        return checkCpuEngine(catalog, id, options, stop);
    return checkOpenClDevice(catalog.prober(), catalog.locate(id, stop), options, stop);
}

DeviceCheck replayReproducer(Catalog& catalog, const std::string& id, const std::filesystem::path& folder,
                             const std::stop_token& stop) {
    const std::vector<std::filesystem::path> reproducers = reproducersIn(folder);
    // A damaged folder must not be blamed on the driver.
    for (const auto& reproducer : reproducers)
        readExperiment(reproducer);
    if (engineKind(id) == EngineKind::OpenSsl || engineKind(id) == EngineKind::Simd)
        throw Error(Note(PHRASE("core", "A reproducer needs an OpenCL device, which %1 is not."), id));
    const ListedDevice listed = catalog.locate(id, stop);
    if (!listed.device.usable())
        return {listed.device, {failedWith(openingCheck(), listed.device.problem)}};
    DeviceCheck outcome{listed.device};
    for (const auto& reproducer : reproducers) {
        const std::string title = std::filesystem::canonical(reproducer).filename().string();
        CheckResult result{"replay/" + title, Note(PHRASE("core", "Replay of %1"), title)};
        const Probe probe{replayService, packed(listed, reproducer.string()), listed.icds, buildLimit};
        checkInChild(result, catalog.prober(), probe, stop);
        result.reproducer.clear();
        outcome.checks.push_back(std::move(result));
    }
    return outcome;
}

} // namespace sigmill
