#pragma once

#include "engines/opencl/curves/layout.h"
#include "engines/opencl/runtime/launch.h"
#include "engines/opencl/runtime/variant.h"

namespace sigmill::opencl {

/// What `CurveLaunch::read` sets in place of 0 or 1 where a record met an exceptional addition: the host must check it.
inline constexpr std::uint8_t undecided = 2;

/// The names of the tables that a launch may use.
struct LaunchTables {
    std::uint32_t generator = noTable;
    std::uint32_t canaryKey = noTable;
    /// For each of the batch's keys, or `noTable`.
    std::vector<std::uint32_t> keys;
};

/// What an EdDSA attempt's payload is. Only a table's trial brings SHA-512(R, A, message) in place of a message.
enum class EddsaPayload : std::uint8_t { Message, Hash };

/// Some of a work's attempts on one curve. Those whose keys have tables come first, and each of the two kinds begins
/// with canaries of its own. There are no fillers. The work and the canaries must outlive it.
class CurveLaunch final : public Launch {
public:
    /// Takes the places from `first` up to `end`, of which there is at least one. `canaries` may be null.
    CurveLaunch(const KernelConfig& config, const Work& work, std::size_t first, std::size_t end,
                const LaunchTables& tables, const KnownAnswers* canaries, EddsaPayload payload = EddsaPayload::Message);

    const CurveLayout& layout() const { return layout_; }
    const LaunchGuard& guard() const { return guard_; }
    /// The place in the work that a record stands for; none for a canary.
    std::optional<std::uint32_t> placeOf(std::size_t record) const;

    BufferSizes sizes() const override;
    void write(std::span<std::uint32_t> upload) const override;
    const Work* work() const override { return &work_; }
    std::vector<KernelCall> calls() const override;
    void read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const override;

private:
    /// The records that take one of the two walks.
    struct Part {
        std::size_t firstRecord = 0;
        std::size_t canaries = 0;
        std::vector<std::uint32_t> places;

        std::size_t firstOwn() const { return firstRecord + canaries; }
        std::size_t end() const { return firstOwn() + places.size(); }
    };

    template <unsigned sizeClass>
    void writeRecords(std::span<std::uint32_t> upload, const Work& work, std::span<const std::uint32_t> places,
                      std::size_t firstRecord) const;

    KernelConfig config_;
    Work work_;
    LaunchTables tables_;
    EddsaPayload payload_;
    LaunchGuard guard_;
    /// With tables, and without.
    std::array<Part, 2> parts_;
    CurveLayout layout_{};
};

} // namespace sigmill::opencl
