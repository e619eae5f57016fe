#include "probe/check/kernel_trial.h"

#include "engines/opencl/rsa/launch.h"
#include "engines/opencl/rsa/reduction_table.h"
#include "engines/opencl/rsa/variants.h"
#include "engines/openssl/openssl_engine.h"

namespace sigmill {
namespace {

/// In the order of opencl::Argument.
constexpr std::array bufferNames{"upload", "constants", "scratch", "verdicts", "tables"};

/// Adds the launch's calls and its own buffers.
void addLaunch(Experiment& experiment, const opencl::Launch& launch) {
    const opencl::BufferSizes sizes = launch.sizes();
    const std::array words{sizes.upload, sizes.constants, sizes.scratch, sizes.verdicts};
    for (std::size_t buffer = 0; buffer < words.size(); ++buffer)
        experiment.buffers[bufferNames[buffer]].resize(words[buffer]);
    launch.write(experiment.buffers["upload"]);
    for (const opencl::KernelCall& call : launch.calls()) {
        Experiment::Launch& step = experiment.launches.emplace_back();
        step = {call.kernel, call.globalSize, call.localSize};
        for (const opencl::Argument argument : call.arguments)
            if (argument == opencl::Argument::Round)
                step.arguments.emplace_back(0U);
            else
                step.arguments.emplace_back(bufferNames[static_cast<std::size_t>(argument)]);
    }
    experiment.output = "verdicts";
}

Experiment rsaExperiment(const opencl::ProgramText& program, const opencl::KernelConfig& config, const Work& work,
                         ByteView valid) {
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
    addLaunch(experiment, launch);
    for (std::size_t record = 0; record < launch.layout().records; ++record) {
        // What fills a tile up is a zero signature over a zero digest, which only `raw` accepts.
        const auto place = launch.placeOf(record);
        experiment.expected.push_back(
            launch.guard().verdictWord(place ? valid[*place] != 0 : work.shape.scheme == Scheme::Raw, 0));
    }
    return experiment;
}

} // namespace

Trial kernelTrial(const opencl::KernelConfig& config, Scheme scheme, CaseOptions options, const std::string& rewrite) {
    options.forTables = config.variant->needsTables();
    const auto cases = std::make_shared<KnownAnswers>(makeCases({config.sizeClass, scheme}, options));
    if (countMistakes(*makeOpenSslEngine(), *cases, {}) > 0)
        throw Error(Note(PHRASE("core", "OpenSSL does not confirm the answers that the check expects.")));

    opencl::ProgramText program = opencl::standaloneRsaProgram(config, scheme);
    program.options += ' ' + rewrite;
    Trial trial{cases->attempts.size(), [=](std::size_t first, std::size_t count) {
                    const Work work{cases->batch, cases->shape, std::span(cases->attempts).subspan(first, count)};
                    return rsaExperiment(program, config, work, ByteView(cases->expected).subspan(first));
                }};
    if (rewrite.empty()) {
        const auto programs = opencl::rsaPrograms(config, scheme);
        for (const opencl::KernelCall& call : opencl::RsaLaunch(config, cases->work(), {}).calls())
            trial.programsInUse[call.kernel] = programs[call.program];
    }
    return trial;
}

} // namespace sigmill
