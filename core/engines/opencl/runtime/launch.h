// A launch as a family describes it: a layout, a writer and a list of kernel calls. Nothing here touches a driver.
#pragma once

#include "engines/known_answers.h"

namespace sigmill::opencl {

/// A kernel's parameter. The first four buffers belong to the launch: `Upload` comes from the host, `Verdicts` goes
/// back to it, and the two between stay on the device. `Tables` outlives the launch. `Text` is of the work's
/// batch. `Round` is a 32-bit value.
enum class Argument : std::uint8_t { Upload, Constants, Scratch, Verdicts, Tables, Text, Round };

struct KernelCall {
    const char* kernel = nullptr;
    std::size_t globalSize = 0;
    /// A power of two. Only a family's main kernel may rely on it: the others get less where that is their limit.
    std::size_t localSize = 0;
    std::vector<Argument> arguments;
    /// Which of the family's programs holds the kernel.
    std::size_t program = 0;
    /// Parameters after the arguments.
    std::vector<std::uint32_t> values;
};

/// In 32-bit words. A buffer that no call names may have none.
struct BufferSizes {
    std::size_t upload = 0;
    std::size_t constants = 0;
    std::size_t scratch = 0;
    std::size_t verdicts = 0;
    std::size_t text = 0;
};

struct TextRecords;

/// A table that the host has made.
using TableRef = std::shared_ptr<const std::vector<std::uint32_t>>;

class Launch {
public:
    virtual ~Launch() = default;
    virtual BufferSizes sizes() const = 0;
    /// Fills `sizes().upload` words, aligned to 16 bytes. The first is the stamp.
    virtual void write(std::span<std::uint32_t> upload) const = 0;
    /// The work that it verifies some of, if any.
    virtual const Work* work() const { return nullptr; }
    virtual std::vector<KernelCall> calls() const = 0;
    /// Sets `accepted` at the launch's places. Throws WrongAnswer if a canary is wrong, or a word is of another launch.
    virtual void read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const = 0;

    /// Where `write` leaves the records of a work that is `fromText`. A TextLaunch sets it.
    TextRecords* textRecords = nullptr;
};

/// The same upload can be run again under a higher round, a multiple of this.
inline constexpr std::uint32_t roundStep = 8;

/// A launch's random stamp, and its draw of canaries.
class LaunchGuard {
public:
    /// `canaries` may be null, and must outlive it.
    explicit LaunchGuard(const KnownAnswers* canaries);

    std::uint32_t stamp() const { return stamp_; }
    /// The word that the device leaves for a record.
    std::uint32_t verdictWord(bool accepted, std::uint32_t round) const { return stamp_ + round + (accepted ? 2 : 1); }

    /// Null if the launch has none.
    const KnownAnswers* canaries() const { return canaries_; }
    /// The four that were drawn, of which at least one is valid and one invalid.
    Work canaryWork() const { return {canaries_->batch, canaries_->shape, drawn_}; }

    /// Throws WrongAnswer unless all words were `stamped` and `canaryVerdicts` begins with those of `canaryWork`.
    void check(bool stamped, std::span<const std::uint32_t> canaryVerdicts, std::uint32_t round) const;

private:
    const KnownAnswers* canaries_;
    std::array<std::uint32_t, 4> drawn_{};
    std::uint32_t stamp_ = 0;
};

constexpr std::size_t roundedUp(std::size_t value, std::size_t step) {
    return (value + step - 1) / step * step;
}

} // namespace sigmill::opencl
