#pragma once

#include "bench/file_stage.h"
#include "work/verification.h"

#include <mutex>

namespace sigmill::gui {

constexpr bool dropped(DeviceState state) {
    return state == DeviceState::Failed || state == DeviceState::Wrong;
}

/// One device in a race.
struct Lane {
    Device device;
    /// `Working` during its turn, and `Resting` between turns.
    DeviceState state = DeviceState::Preparing;
    /// Records a second in its latest turn.
    double rate = 0;
    std::uint64_t records = 0;
    Agreement agreement;
    /// Why it left the race.
    Note problem;
};

/// The work of `sigmill bench --realistic`, in a pool that is signed in a fraction of a second.
constexpr PoolSpec racePool(KeyType keyType) {
    return {.size = 4000, .keyCount = 16, .invalid = 0.01, .tokens = true, .keyType = keyType, .realistic = true};
}

/// Has devices verify files over and over until it is stopped. They take turns, because devices that ran side by side
/// would take cores from each other and no rate would be the device's own.
class Race {
public:
    /// On the user's `files`, or else on a file of `racePool`.
    Race(const std::vector<Device>& devices, KeyType keyType, std::optional<Request> files, double turnSeconds = 1.5);

    /// Returns when no device is left. Throws Stopped, and Error for files that cannot be raced on. Another call goes
    /// on where the last one stopped. Each turn is a run, so take the engines from KeptEngines.
    void run(const EngineSource& engines, const std::stop_token& stop);
    /// Safe from any thread.
    std::vector<Lane> lanes() const;

private:
    void prepareInput(const std::stop_token& stop);
    /// Ends `seconds` after its first `untimed` records.
    RunSpec turnOf(const std::string& device, double seconds, std::uint64_t untimed) const;
    void prepare(std::size_t lane, const EngineSource& engines, const std::stop_token& stop);
    void takeTurn(std::size_t lane, const EngineSource& engines, const std::stop_token& stop);
    void change(std::size_t lane, const std::function<void(Lane&)>& edit);

    KeyType keyType_;
    double turnSeconds_;
    std::optional<Request> files_;

    /// Held by `run`, which alone uses the members below.
    std::mutex running_;
    std::unique_ptr<PoolFile> poolFile_;
    std::optional<Shape> poolShape_;
    /// It lasts for a turn of any device.
    RunSpec repeated_;

    mutable std::mutex mutex_;
    std::vector<Lane> lanes_;
};

} // namespace sigmill::gui
