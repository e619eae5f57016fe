#include "devices/devices.h"

#include "look/settings.h"
#include "model/device.h"
#include "work/race.h"

#include <algorithm>
#include <utility>

namespace sigmill::gui {
namespace {

/// An id alone may mean another device at the next start.
QString tickKey(const Device& device) {
    return QString::fromStdString(device.id + ' ' + device.name);
}

} // namespace

Devices::Devices(CatalogOptions options, Wiring wiring)
    : options_(std::move(options)), wiring_(std::move(wiring)), ticks_(windowSettings().value(devicesSetting).toMap()) {
    rescan();
}

void Devices::rescan() {
    // The old catalog goes with the task, so that closing its drivers never holds up the window.
    auto old = std::exchange(catalog_, std::make_shared<Catalog>(options_));
    scanner_.compute(
        [old = std::move(old), source = engines()](const std::stop_token& stop) { return source.list(stop); },
        [this](DeviceList found, const Outcome& outcome) {
            list_ = std::move(found);
            if (!outcome.error.empty())
                list_.advice.push_back(outcome.error);
            states_.clear();
            Q_EMIT listChanged();
            Q_EMIT changed();
        });
    Q_EMIT changed();
}

bool Devices::isTicked(const Device& device) const {
    // A slower engine only takes cores from the others: OpenSSL beside a vector engine, a CPU's OpenCL driver beside a
    // GPU.
    const auto have = [&](const auto& wanted) {
        return std::ranges::any_of(list_.devices, [&](const Device& one) { return one.usable() && wanted(one); });
    };
    const bool outdone = engineKind(device.id) == EngineKind::OpenSsl
                             ? have([](const Device& one) { return engineKind(one.id) == EngineKind::Simd; })
                             : device.isOpenCl() && device.kind == DeviceKind::Cpu &&
                                   have([](const Device& one) { return one.kind == DeviceKind::Gpu; });
    return device.usable() && ticks_.value(tickKey(device), !outdone).toBool();
}

void Devices::setTicked(const Device& device, bool ticked) {
    ticks_[tickKey(device)] = ticked;
    windowSettings().setValue(devicesSetting, ticks_);
    Q_EMIT changed();
}

std::vector<Device> Devices::ticked() const {
    return tickedWith({});
}

std::vector<Device> Devices::tickedWith(const std::vector<std::string>& ids) const {
    std::vector<Device> chosen;
    std::ranges::copy_if(list_.devices, std::back_inserter(chosen), [&](const Device& device) {
        return isTicked(device) || (device.usable() && std::ranges::count(ids, device.id) > 0);
    });
    return chosen;
}

void Devices::setInUse(bool inUse) {
    inUse_ = inUse;
    std::erase_if(states_, [](const auto& entry) { return !dropped(entry.second); });
    Q_EMIT changed();
}

void Devices::setState(const std::string& id, DeviceState state) {
    if (this->state(id) == state)
        return;
    states_[id] = state;
    Q_EMIT stateChanged();
}

std::optional<DeviceState> Devices::state(const std::string& id) const {
    const auto found = states_.find(id);
    return found == states_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace sigmill::gui
