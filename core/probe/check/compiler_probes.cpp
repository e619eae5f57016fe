#include "probe/check/compiler_probes.h"

#include "engines/opencl/runtime/kernel_files.h"

#include <array>
#include <bit>
#include <cmath>

namespace sigmill {
namespace {

constexpr std::uint32_t probeGroup = 64;

std::uint32_t randomWord(std::mt19937_64& random) {
    return static_cast<std::uint32_t>(random());
}

/// From no entry out of bounds to so many that every work-item leaves early.
Words earlyExitInput(std::size_t index, std::mt19937_64& random) {
    Words table(256);
    for (std::uint32_t& entry : table)
        entry = randomWord(random) % 256;
    for (std::size_t left = index * index; left > 0; --left)
        table[random() % table.size()] = randomWord(random) | 256;
    return table;
}

Words earlyExitAnswer(const Words& table) {
    std::uint32_t failed = 0;
    Words sums;
    for (std::uint32_t item = 0; item < probeGroup; ++item) {
        std::uint32_t sum = 0;
        std::uint32_t index = item;
        for (std::uint32_t step = 0; step < 8 + item % 8 && index < 256; ++step)
            if (index = table[index]; index < 256)
                sum = sum * 31 + index;
        failed |= index >= 256;
        sums.push_back(index < 256 ? ~sum : sum);
    }
    Words output;
    for (std::uint32_t item = 0; item < probeGroup; ++item)
        output.insert(output.end(), {failed, sums[(item + 33) % probeGroup]});
    return output;
}

/// Just past each power of two from 2^14 to 2^20.
Words longLoopInput(std::size_t index, std::mt19937_64& random) {
    return {(1U << (14 + index)) + 1, randomWord(random)};
}

Words longLoopAnswer(const Words& input) {
    const std::uint32_t rounds = input[0];
    Words output;
    for (std::uint32_t item = 0; item < probeGroup; ++item) {
        std::uint32_t state = input[1] + item;
        for (std::uint32_t done = 0; done < rounds; ++done)
            state = (state ^ (state >> 15)) * 0x2c1b3c6dU + done;
        output.insert(output.end(), {rounds, state});
    }
    return output;
}

Words privateArrayInput(std::size_t, std::mt19937_64& random) {
    return {randomWord(random)};
}

Words privateArrayAnswer(const Words& input) {
    Words output;
    for (std::uint32_t item = 0; item < probeGroup; ++item) {
        std::array<std::uint32_t, 1024> words{};
        std::uint32_t state = input[0] + item;
        for (std::uint32_t& word : words)
            word = state = state * 1664525U + 1013904223U;
        for (int step = 0; step < 2048; ++step) {
            std::uint32_t& word = words[state >> 22];
            state = state * 33 + word;
            word ^= state;
        }
        output.push_back(state);
    }
    return output;
}

void appendLong(Words& words, std::uint64_t value) {
    words.insert(words.end(), {static_cast<std::uint32_t>(value), static_cast<std::uint32_t>(value >> 32)});
}

/// An odd number times 2^51 lies halfway between two results of the first fma.
Words fp64RoundingInput(std::size_t, std::mt19937_64& random) {
    Words input;
    for (std::uint32_t item = 0; item < probeGroup; ++item) {
        appendLong(input, random() >> 12);
        appendLong(input, item % 4 == 0 ? std::uint64_t{1} << 51 : random() >> 12);
    }
    return input;
}

Words fp64RoundingAnswer(const Words& input) {
    Words output;
    for (std::size_t at = 0; at < input.size(); at += 4) {
        const double a = input[at] + 0x1p32 * input[at + 1];
        const double b = input[at + 2] + 0x1p32 * input[at + 3];
        const double high = std::fma(a, b, 0x1p104);
        // An fma with nothing to add is a product that the host's compiler cannot fuse with the next sum.
        for (const double result : {high, std::fma(a, b, 0x1p104 - high), std::fma(a, b, 0) + a, (a + 0x1p53) - 0x1p53})
            appendLong(output, std::bit_cast<std::uint64_t>(result));
    }
    return output;
}

} // namespace

std::vector<CompilerProbe> compilerProbes() {
    return {{"early-exit", Note(PHRASE("core", "Early exit to a shared barrier")), "probes/early_exit", Reliance::None,
             16, earlyExitInput, earlyExitAnswer, true},
            {"long-loop", Note(PHRASE("core", "Very long loops")), "probes/long_loop", Reliance::AllVariants, 7,
             longLoopInput, longLoopAnswer},
            {"private-array", Note(PHRASE("core", "Large private arrays")), "probes/private_array",
             Reliance::AllVariants, 8, privateArrayInput, privateArrayAnswer},
            {"fp64-rounding", Note(PHRASE("core", "FP64 rounding")), "probes/fp64_rounding", Reliance::Fp64Variants, 16,
             fp64RoundingInput, fp64RoundingAnswer}};
}

Trial probeTrial(const CompilerProbe& probe, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    std::vector<Words> inputs;
    std::vector<Words> answers;
    for (std::size_t index = 0; index < probe.cases; ++index)
        answers.push_back(probe.answer(inputs.emplace_back(probe.input(index, random))));
    return {probe.cases, [source = opencl::kernelSource(probe.file), oneGroup = probe.oneGroup, inputs,
                          answers](std::size_t first, std::size_t count, std::size_t largestGroup) {
                const std::size_t group = oneGroup ? probeGroup : opencl::groupWithin(probeGroup, largestGroup);
                Experiment experiment{.source = source,
                                      .launches = {{"probe", count * probeGroup, group, {"input", "output"}}},
                                      .output = "output"};
                Words& input = experiment.buffers["input"];
                for (std::size_t index = first; index < first + count; ++index) {
                    input.insert(input.end(), inputs[index].begin(), inputs[index].end());
                    experiment.expected.insert(experiment.expected.end(), answers[index].begin(), answers[index].end());
                }
                experiment.buffers["output"].resize(experiment.expected.size());
                return experiment;
            }};
}

} // namespace sigmill
