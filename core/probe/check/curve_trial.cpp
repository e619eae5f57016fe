#include "probe/check/kernel_trial.h"

#include "engines/opencl/curves/launch.h"
#include "engines/opencl/curves/table_build.h"
#include "engines/opencl/curves/variants.h"

namespace sigmill {
namespace {

/// Every attempt twice, the second time under a copy of its key. The copies get no tables.
KnownAnswers forBothWalks(const KnownAnswers& cases) {
    KnownAnswers twice{cases.shape};
    for (int walk = 0; walk < 2; ++walk) {
        const auto firstKey = static_cast<std::uint32_t>(twice.batch.keys().size());
        for (const KeyRef& key : cases.batch.keys())
            twice.batch.addKey(key);
        for (const std::uint32_t index : cases.attempts) {
            const Attempt& attempt = cases.batch[index];
            twice.add(firstKey + attempt.key, attempt.algorithm, cases.batch.signature(attempt),
                      cases.batch.payload(attempt), cases.expected[index] != 0);
        }
    }
    return twice;
}

/// Adds the launches that build the tables of the generator, and of the work's keys that are not copies.
opencl::LaunchTables addTableBuilds(Experiment& experiment, const opencl::KernelConfig& config, const Work& work,
                                    const CurveTrialOptions& options, std::size_t largestGroup) {
    const auto sizes = opencl::CurveSizes::of(config.sizeClass);
    const KeyRef generator = opencl::generatorKey(work.shape.curve());
    addLaunch(experiment, opencl::TableBuild(config, {generator}, options.generatorWindow, 0), "generator",
              largestGroup);

    opencl::LaunchTables tables{.generator = opencl::tableName(0, options.generatorWindow)};
    tables.keys.resize(work.batch.keys().size(), opencl::noTable);
    const std::size_t firstEntry = sizes.entries(options.generatorWindow);
    std::size_t entries = firstEntry;
    std::vector<KeyRef> keys;
    for (const std::uint32_t attempt : work.attempts) {
        const std::uint32_t key = work.batch[attempt].key;
        if (key >= tables.keys.size() / 2 || tables.keys[key] != opencl::noTable)
            continue;
        keys.push_back(work.batch.keys()[key]);
        tables.keys[key] = opencl::tableName(entries, options.keyWindow);
        entries += sizes.entries(options.keyWindow);
    }
    if (!keys.empty())
        addLaunch(experiment, opencl::TableBuild(config, keys, options.keyWindow, firstEntry), "keys", largestGroup);
    experiment.buffers["tables"].resize(entries * sizes.entryBytes() / sizeof(std::uint32_t));
    return tables;
}

} // namespace

Trial curveTrial(const opencl::KernelConfig& config, const KnownAnswers& known, const CurveTrialOptions& options) {
    confirmWithOpenSsl(known);
    const auto cases = std::make_shared<KnownAnswers>(forBothWalks(known));
    const opencl::ProgramText program = opencl::curvePrograms(config, known.shape.scheme).front();
    const auto experimentOn = [=](std::size_t first, std::size_t count, std::size_t largestGroup) {
        Experiment experiment{program.source, program.options + ' ' + options.rewrite};
        const Work work{cases->batch, cases->shape, std::span(cases->attempts).subspan(first, count)};
        const opencl::CurveLaunch launch(config, work, 0, count,
                                         addTableBuilds(experiment, config, work, options, largestGroup), nullptr);
        addLaunch(experiment, launch, "upload", largestGroup);
        for (std::size_t record = 0; record < count; ++record) {
            const bool valid = cases->expected[first + launch.placeOf(record).value()] != 0;
            experiment.expected.push_back(launch.guard().verdictWord(valid, 0));
        }
        if (options.mayAskHost)
            experiment.allowed = launch.guard().verdictWord(false, 0) + opencl::undecided;
        return experiment;
    };
    Trial trial{cases->attempts.size(), experimentOn};
    if (options.rewrite.empty())
        for (const Experiment::Launch& launch : experimentOn(0, trial.cases, SIZE_MAX).launches)
            trial.programsInUse[launch.kernel] = program;
    return trial;
}

} // namespace sigmill
