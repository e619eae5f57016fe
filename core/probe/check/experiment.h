#pragma once

#include "engines/opencl/runtime/launch.h"
#include "engines/opencl/runtime/variant.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sigmill {

using Words = std::vector<std::uint32_t>;

/// Kernel launches and their right result as plain data, which is all that a reproducer holds.
struct Experiment {
    /// A buffer's name, or a 32-bit value.
    using Argument = std::variant<std::string, std::uint32_t>;

    struct Launch {
        std::string kernel;
        std::size_t globalSize = 0;
        std::size_t localSize = 0;
        std::vector<Argument> arguments;
    };

    std::string source;
    std::string options;
    /// What each buffer holds before the first launch.
    std::map<std::string, Words> buffers;
    std::vector<Launch> launches;
    /// The buffer that must begin with `expected` after the last launch.
    std::string output;
    Words expected;
    /// A word that may stand in for any expected one.
    std::optional<std::uint32_t> allowed;

    /// The index of the first wrong word, in an output as long as `expected`.
    std::optional<std::size_t> firstMistake(const Words& actual) const;
};

/// Adds a launch's calls and its own buffers, with its verdicts as the output. Only its upload has a buffer to itself.
void addLaunch(Experiment& experiment, const opencl::Launch& launch, const char* uploadName, std::size_t largestGroup);

/// The experiment needs larger work-groups than its kernels allow on this device, which is no fault of the driver.
class GroupsTooSmall : public Error {
public:
    using Error::Error;
};

class Driver;

/// Independent cases that can be run together in any subset, all with the same source and options.
struct Trial {
    std::size_t cases = 0;
    /// It keeps to `largestGroup` where it can.
    std::function<Experiment(std::size_t first, std::size_t count, std::size_t largestGroup)> experiment;
    /// Where engines run these kernels as separate programs from the cache: each kernel's, by its name. They are tried
    /// in place of the experiment's own source.
    std::map<std::string, opencl::ProgramText> programsInUse;
};

struct SmallestFailure {
    Experiment experiment;
    Words actual;
};

/// Runs all the cases on the calling thread. If the answer is wrong, halves them for
/// as long as one half still gives a wrong answer. Throws GroupsTooSmall.
std::optional<SmallestFailure> findSmallestFailure(Driver& driver, const Trial& trial);

} // namespace sigmill
