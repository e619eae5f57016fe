// Small kernels around constructs that compilers are known to get wrong, each with its answer computed on the host.
#pragma once

#include "base/note.h"
#include "probe/check/experiment.h"

#include <random>

namespace sigmill {

/// The kernel variants that a wrong answer from a probe rules out.
enum class Reliance : std::uint8_t { None, Fp64Variants, AllVariants };

/// One case is 64 work-items, with its own run of the input and of the output.
struct CompilerProbe {
    std::string name;
    Note title;
    /// As `kernelSource` takes it.
    std::string file;
    Reliance reliance = Reliance::None;
    std::size_t cases = 0;
    Words (*input)(std::size_t index, std::mt19937_64& random) = nullptr;
    Words (*answer)(const Words& input) = nullptr;
    /// Whether a case's work-items have to be one work-group.
    bool oneGroup = false;
};

std::vector<CompilerProbe> compilerProbes();

Trial probeTrial(const CompilerProbe& probe, std::uint64_t seed);

} // namespace sigmill
