#include "engines/check/kernel_trial.h"

#include "engines/opencl/launch.h"
#include "engines/opencl/reduction_table.h"
#include "engines/openssl/openssl_engine.h"

namespace sigmill {
namespace {

/// Fills the buffers that a launch starts with, in the order of opencl::Argument.
std::array<Words, 4> startingBuffers(const opencl::Recipe& recipe, const opencl::Launch& launch) {
    const opencl::Layout& layout = launch.layout();
    Words constants(layout.keyConstants(layout.keys));
    Words tablePlaces;
    if (recipe.variant->usesTables()) {
        constants.resize(layout.table(layout.keys));
        for (std::uint32_t key = 0; key < layout.keys; ++key) {
            std::ranges::copy(opencl::makeReductionTable(*launch.key(key)), &constants[layout.table(key)]);
            tablePlaces.push_back(key);
        }
    }
    Words upload(layout.uploadWords());
    launch.write(upload, tablePlaces);
    return {upload, constants, Words(layout.blockWords()), Words(layout.records)};
}

/// `experiment` brings the source and the options.
Experiment withLaunch(Experiment experiment, const opencl::Recipe& recipe, const Work& work, ByteView valid) {
    constexpr std::array bufferNames{"upload", "constants", "blocks", "verdicts"};
    const opencl::Runs runs(work);
    const opencl::Launch launch(recipe, work, runs.all());
    for (std::size_t index = 0; Words & words : startingBuffers(recipe, launch))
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

Trial kernelTrial(const opencl::Recipe& recipe, Scheme scheme, CaseOptions options, const std::string& rewrite) {
    options.forTables = recipe.variant->usesTables();
    const auto cases = std::make_shared<opencl::KnownAnswers>(makeCases({recipe.sizeClass, scheme}, options));
    if (countMistakes(*makeOpenSslEngine(), *cases, {}) > 0)
        throw Error(Note(PHRASE("core", "OpenSSL does not confirm the answers that the check expects.")));

    const Experiment program{recipe.standaloneSource(scheme), recipe.arithmeticOptions() + ' ' + rewrite};
    Trial trial{cases->attempts.size(), [=](std::size_t first, std::size_t count) {
                    const Work work{cases->batch, cases->shape, std::span(cases->attempts).subspan(first, count)};
                    return withLaunch(program, recipe, work, ByteView(cases->expected).subspan(first));
                }};
    if (rewrite.empty()) {
        const std::vector<Experiment::Launch> launches = trial.experiment(0, 1).launches;
        for (const Experiment::Launch& launch : launches)
            trial.programsInUse[launch.kernel] = {recipe.arithmeticSource(), recipe.arithmeticOptions()};
        trial.programsInUse[launches.back().kernel] = {opencl::paddingSource(scheme), recipe.paddingOptions()};
    }
    return trial;
}

} // namespace sigmill
