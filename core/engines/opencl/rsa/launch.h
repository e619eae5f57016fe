#pragma once

#include "engines/known_answers.h"
#include "engines/opencl/rsa/layout.h"
#include "engines/opencl/rsa/variants.h"
#include "engines/runs.h"

namespace sigmill::opencl {

/// A kernel's parameter: one of the launch's four buffers, or the round as a 32-bit value.
enum class Argument : std::uint8_t { Upload, Constants, Blocks, Verdicts, Round };

struct KernelCall {
    const char* kernel = nullptr;
    std::size_t globalSize = 0;
    std::size_t localSize = 0;
    std::vector<Argument> arguments;
};

/// Cuts runs into launches of about `records` each, counting what it takes to fill their tiles.
std::vector<std::vector<Run>> splitIntoLaunches(const KernelConfig& config, std::span<const Run> runs,
                                                std::size_t records);

/// Runs laid out in tiles: what goes up to a device, what is called there, and how to read what comes down. It touches
/// no driver. The work, the runs' places and the canaries must outlive it.
class Launch {
public:
    /// A draw from `canaries`, if there are any, goes into a last tile.
    Launch(const KernelConfig& config, const Work& work, std::span<const Run> runs,
           const KnownAnswers* canaries = nullptr);
    Launch(const Launch&) = delete;
    Launch& operator=(const Launch&) = delete;

    const Layout& layout() const { return layout_; }
    /// Keys are numbered within the launch, below `layout().keys`.
    const KeyRef& key(std::size_t index) const { return *segments_[index].key; }

    /// Fills `layout().uploadWords()` words, aligned to 16 bytes. For a variant that uses them, `tables` says where
    /// each key's table lies in the constants.
    void write(std::span<std::uint32_t> upload, std::span<const std::uint32_t> tables = {}) const;

    std::vector<KernelCall> calls() const;

    /// The same upload can be run again under a higher round, a multiple of this.
    static constexpr std::uint32_t roundStep = 8;

    /// The word that the device leaves for a record.
    std::uint32_t verdictWord(bool accepted, std::uint32_t round) const { return stamp_ + round + (accepted ? 2 : 1); }
    /// The place in the work that a record stands for; none for a canary or a filler.
    std::optional<std::uint32_t> placeOf(std::size_t record) const;

    /// Sets `accepted` at the runs' places. Throws WrongAnswer if a canary is wrong, or a word is not of this launch.
    void read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const;

private:
    /// A run's records, and the fillers after them up to the next segment.
    struct Segment {
        const KeyRef* key = nullptr;
        std::span<const std::uint32_t> places;
        std::size_t first = 0;
    };

    void append(const Batch& batch, const Run& run);
    void fillTile();
    /// All but the canaries'.
    std::span<const Segment> workSegments() const { return {segments_.data(), segments_.size() - (canaries_ ? 1 : 0)}; }
    void writeKeyAndFillers(std::span<std::uint32_t> upload, std::uint32_t index) const;
    /// Copies each attempt to its record.
    void writeRecords(std::span<std::uint32_t> upload, Work work, std::span<const std::uint32_t> records) const;

    KernelConfig config_;
    Work work_;
    const KnownAnswers* canaries_;
    std::array<std::uint32_t, 4> canaryPlaces_{};
    std::uint32_t stamp_;
    Layout layout_{};
    std::vector<Segment> segments_;
    std::vector<Kind> kinds_;
    std::vector<std::uint32_t> tileKinds_;
};

} // namespace sigmill::opencl
