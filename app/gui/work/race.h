#pragma once

#include "bench/pool.h"
#include "pipeline/job.h"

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

/// Has devices verify the demo's pool until it is stopped. They take turns, because devices that ran side by side
/// would take cores from each other and no rate would be the device's own.
class Race {
public:
    Race(const std::vector<Device>& devices, KeyType keyType, double turnSeconds = 1.5);

    /// Returns when no device is left. Throws Stopped.
    void run(const EngineSource& engines, const std::stop_token& stop);
    /// Safe from any thread.
    std::vector<Lane> lanes() const;

private:
    std::shared_ptr<Engine> prepare(std::size_t lane, const EngineSource& engines, const std::stop_token& stop);
    void takeTurn(std::size_t lane, const EngineSource& engines, const std::stop_token& stop);
    void change(std::size_t lane, const std::function<void(Lane&)>& edit);

    KeyType keyType_;
    double turnSeconds_;
    std::shared_ptr<const Pool> pool_;
    mutable std::mutex mutex_;
    std::vector<Lane> lanes_;
};

} // namespace sigmill::gui
