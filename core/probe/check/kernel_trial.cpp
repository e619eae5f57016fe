#include "probe/check/kernel_trial.h"

#include "engines/opencl/rsa/launch.h"
#include "engines/opencl/rsa/reduction_table.h"
#include "engines/openssl/openssl_engine.h"

namespace sigmill {
namespace {

/// Fills the buffers that a launch starts with, in the order of opencl::Argument.
std::array<Words, 4> startingBuffers(const opencl::KernelConfig& config, const opencl::Launch& launch) {
    const opencl::Layout& layout = launch.layout();
    Words constants(layout.keyConstants(layout.keys));
    Words tablePlaces;
    if (config.variant->usesTables()) {
        constants.resize(layout.table(layout.keys));
        for (std::uint32_t key = 0; key < layout.keys; ++key) {
            std::ranges::copy(opencl::makeReductionTable(launch.key(key)->rsa()), &constants[layout.table(key)]);
            tablePlaces.push_back(key);
        }
    }
    Words upload(layout.uploadWords());
    launch.write(upload, tablePlaces);
    return {upload, constants, Words(layout.blockWords()), Words(layout.records)};
}

/// `experiment` brings the source and the options.
Experiment withLaunch(Experiment experiment, const opencl::KernelConfig& config, const Work& work, ByteView valid) {
    constexpr std::array bufferNames{"upload", "constants", "blocks", "verdicts"};
    const Runs runs(work);
    const opencl::Launch launch(config, work, runs.all());
    for (std::size_t index = 0; Words & words : startingBuffers(config, launch))
        experiment.buffers[bufferNames[index++]] = std::move(words);
    for (const opencl::KernelCall& call : launch.calls()) {
        Experiment::Launch& step = experiment.launches.emplace_back();
        step = {call.kernel, call.globalSize, call.localSize};
        for (const opencl::Argument argument : call.arguments)
            if (argument == opencl::Argument::Round)
                step.arguments.emplace_back(0U);
            else
                step.arguments.emplace_back(bufferNames[static_cast<std::size_t>(argument)]);
    }
    experiment.output = bufferNames.back();
    for (std::size_t record = 0; record < launch.layout().records; ++record) {
        // What fills a tile up is a zero signature over a zero digest, which only `raw` accepts.
        const auto place = launch.placeOf(record);
        experiment.expected.push_back(
            launch.verdictWord(place ? valid[*place] != 0 : work.shape.scheme == Scheme::Raw, 0));
    }
    return experiment;
}

} // namespace

Trial kernelTrial(const opencl::KernelConfig& config, Scheme scheme, CaseOptions options, const std::string& rewrite) {
    options.forTables = config.variant->usesTables();
    const auto cases = std::make_shared<KnownAnswers>(makeCases({config.sizeClass, scheme}, options));
    if (countMistakes(*makeOpenSslEngine(), *cases, {}) > 0)
        throw Error(Note(PHRASE("core", "OpenSSL does not confirm the answers that the check expects.")));

    const Experiment program{config.standaloneSource(scheme), config.arithmeticOptions() + ' ' + rewrite};
    Trial trial{cases->attempts.size(), [=](std::size_t first, std::size_t count) {
                    const Work work{cases->batch, cases->shape, std::span(cases->attempts).subspan(first, count)};
                    return withLaunch(program, config, work, ByteView(cases->expected).subspan(first));
                }};
    if (rewrite.empty()) {
        const std::vector<Experiment::Launch> launches = trial.experiment(0, 1).launches;
        for (const Experiment::Launch& launch : launches)
            trial.programsInUse[launch.kernel] = {config.arithmeticSource(), config.arithmeticOptions()};
        trial.programsInUse[launches.back().kernel] = {opencl::paddingSource(scheme), config.paddingOptions()};
    }
    return trial;
}

} // namespace sigmill
