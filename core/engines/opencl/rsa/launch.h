#pragma once

#include "engines/opencl/rsa/layout.h"
#include "engines/opencl/runtime/launch.h"
#include "engines/opencl/runtime/variant.h"
#include "engines/runs.h"

namespace sigmill::opencl {

/// Cuts runs into launches of about `records` each, counting what it takes to fill their tiles.
std::vector<std::vector<KeyRun>> splitIntoLaunches(const KernelConfig& config, std::span<const KeyRun> runs,
                                                   std::size_t records);

/// Runs laid out in tiles. The work, the runs' places and the canaries must outlive it.
class RsaLaunch final : public Launch {
public:
    /// A draw from `canaries`, if there are any, goes into a last tile.
    RsaLaunch(const KernelConfig& config, const Work& work, std::span<const KeyRun> runs,
              const KnownAnswers* canaries = nullptr);
    RsaLaunch(const RsaLaunch&) = delete;
    RsaLaunch& operator=(const RsaLaunch&) = delete;

    const LaunchGuard& guard() const { return guard_; }
    const Layout& layout() const { return layout_; }
    /// Keys are numbered within the launch, below `layout().keys`.
    const KeyRef& key(std::size_t index) const { return *segments_[index].key; }
    /// For a variant that needs them: where each key's table lies among the tables.
    void setTablePlaces(std::vector<std::uint32_t> places) { tablePlaces_ = std::move(places); }
    /// The place in the work that a record stands for; none for a canary or a filler.
    std::optional<std::uint32_t> placeOf(std::size_t record) const;

    BufferSizes sizes() const override;
    void write(std::span<std::uint32_t> upload) const override;
    const Work* work() const override { return &work_; }
    std::vector<KernelCall> calls() const override;
    void read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const override;

private:
    /// A run's records, and the fillers after them up to the next segment.
    struct Segment {
        const KeyRef* key = nullptr;
        std::span<const std::uint32_t> places;
        std::size_t first = 0;
    };

    void append(const Batch& batch, const KeyRun& run);
    void fillTile();
    /// All but the canaries'.
    std::span<const Segment> workSegments() const {
        return {segments_.data(), segments_.size() - (guard_.canaries() ? 1 : 0)};
    }
    void writeKeyAndFillers(std::span<std::uint32_t> upload, std::uint32_t index) const;
    /// Copies each attempt to its record.
    void writeRecords(std::span<std::uint32_t> upload, Work work, std::span<const std::uint32_t> records) const;

    KernelConfig config_;
    Work work_;
    LaunchGuard guard_;
    Layout layout_{};
    std::vector<Segment> segments_;
    /// The record of each of the work's places.
    std::vector<std::uint32_t> recordOfPlace_;
    std::vector<Kind> kinds_;
    std::vector<std::uint32_t> tileKinds_;
    std::vector<std::uint32_t> tablePlaces_;
};

} // namespace sigmill::opencl
