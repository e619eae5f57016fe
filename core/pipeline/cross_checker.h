#pragma once

#include "pipeline/device_set.h"
#include "pipeline/sample_allowance.h"
#include "pipeline/shape_groups.h"

#include <random>

namespace sigmill::pipeline {

/// OpenSSL as a job's judge, and how fast it has been. Thread-safe.
struct Reference {
    std::shared_ptr<Engine> engine;
    std::atomic<std::uint64_t> attempts = 0;
    std::atomic<double> threadSeconds = 0;

    void account(std::size_t verified, double seconds) {
        threadSeconds += seconds;
        attempts += verified;
    }
    double ratePerCore() const { return attempts > 0 ? static_cast<double>(attempts) / threadSeconds : 0; }
};

/// Has OpenSSL verify records again. Where it disagrees, its answers replace the device's and the device is dropped.
/// Each worker has its own.
class CrossChecker {
public:
    CrossChecker(Reference& reference, DeviceSet& devices, std::stop_token stop);

    /// Gets OpenSSL's answers for `checkLeading` ahead of the device's, unless OpenSSL may be that device.
    void judgeLeading(ChunkState& state);
    /// Every one of the chunk's first `checkedInFull` records that is not yet confirmed.
    void checkLeading(ChunkState& state);
    /// Random ones of the rest, for a share of the `workSeconds` that the chunk took.
    void checkSample(ChunkState& state, double workSeconds);

private:
    bool isOpen(const ChunkState& state, std::uint32_t record) const;
    void draw(const ChunkState& state, std::uint8_t answer, std::size_t upTo);
    void groupUnjudged(const ChunkState& state, const Record& record, bool alsoUndecided);
    void judgeGroups(ChunkState& state);
    void checkChosen(ChunkState& state);
    void compare(ChunkState& state, std::uint32_t record);

    Reference& reference_;
    DeviceSet& devices_;
    std::stop_token stop_;
    /// The device whose answers need no check, if it takes part.
    std::optional<DeviceIndex> openSsl_;
    std::minstd_rand random_{std::random_device()()};
    SampleAllowance allowance_;

    /// Records.
    std::vector<std::uint32_t> chosen_;
    /// The attempts that the sample has not drawn yet: the rejected ones, then the accepted.
    std::array<std::vector<std::uint32_t>, 2> byAnswer_;
    ShapeGroups groups_;
    Bytes answers_;
};

} // namespace sigmill::pipeline
