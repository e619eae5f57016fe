#include "probe/check/kernel_trial.h"

#include "engines/opencl/rsa/launch.h"
#include "engines/opencl/rsa/reduction_table.h"
#include "engines/opencl/rsa/variants.h"
#include "engines/opencl/runtime/family.h"

namespace sigmill {
namespace {

Experiment rsaExperiment(const opencl::ProgramText& program, opencl::KernelConfig config, const Work& work,
                         ByteView valid, std::size_t largestGroup) {
    if (!config.fitGroup(largestGroup))
        throw GroupsTooSmall(opencl::smallGroupsNote());
    Experiment experiment{program.source, program.options};
    const Runs runs(work);
    opencl::RsaLaunch launch(config, work, runs.all());
    Words places;
    for (std::uint32_t key = 0; config.variant->needsTables() && key < launch.layout().keys; ++key) {
        std::ranges::copy(opencl::makeReductionTable(launch.key(key)->rsa()),
                          std::back_inserter(experiment.buffers["tables"]));
        places.push_back(key);
    }
    launch.setTablePlaces(places);
    addLaunch(experiment, launch, "upload", largestGroup);
    for (std::size_t record = 0; record < launch.layout().records; ++record) {
        // What fills a tile up is a zero signature over a zero digest, which only `raw` accepts.
        const auto place = launch.placeOf(record);
        experiment.expected.push_back(
            launch.guard().verdictWord(place ? valid[*place] != 0 : work.shape.scheme == Scheme::Raw, 0));
    }
    return experiment;
}

} // namespace

Trial rsaTrial(const opencl::KernelConfig& config, Scheme scheme, CaseOptions options, const std::string& rewrite) {
    options.forTables = config.variant->needsTables();
    const auto cases = std::make_shared<KnownAnswers>(makeCases({config.sizeClass, scheme}, options));
    confirmWithOpenSsl(*cases);

    opencl::ProgramText program = opencl::standaloneRsaProgram(config, scheme);
    program.options += ' ' + rewrite;
    Trial trial{cases->attempts.size(), [=](std::size_t first, std::size_t count, std::size_t largestGroup) {
                    const Work work{cases->batch, cases->shape, std::span(cases->attempts).subspan(first, count)};
                    return rsaExperiment(program, config, work, ByteView(cases->expected).subspan(first), largestGroup);
                }};
    if (rewrite.empty()) {
        const auto programs = opencl::rsaPrograms(config, scheme);
        for (const opencl::KernelCall& call : opencl::RsaLaunch(config, cases->work(), {}).calls())
            trial.programsInUse[call.kernel] = programs[call.program];
    }
    return trial;
}

} // namespace sigmill
