#pragma once

#include "pipeline/job.h"
#include "work/worker.h"

#include <QObject>
#include <QVariantMap>

#include <map>

namespace sigmill::gui {

/// The devices that the window knows: which are ticked, what each is doing, and whether a page is using them.
class Devices : public QObject {
    Q_OBJECT

public:
    /// Makes the engines for a catalog.
    using Wiring = std::function<EngineSource(const std::shared_ptr<Catalog>&)>;

    /// Starts to look for devices.
    Devices(CatalogOptions options, Wiring wiring);

    /// Looks again, with nothing kept of the engines that were open.
    void rescan();
    bool listed() const { return !scanner_.busy(); }
    const DeviceList& list() const { return list_; }
    const std::shared_ptr<Catalog>& catalog() const { return catalog_; }
    EngineSource engines() const { return wiring_(catalog_); }

    bool isTicked(const Device& device) const;
    void setTicked(const Device& device, bool ticked);
    std::vector<Device> ticked() const;
    /// The ticked devices, and those of the given ids that are usable.
    std::vector<Device> tickedWith(const std::vector<std::string>& ids) const;

    /// One job runs at a time, because a second would spoil the first one's figures.
    void setInUse(bool inUse);
    bool inUse() const { return inUse_; }
    bool ready() const { return listed() && !inUse_ && !ticked().empty(); }

    /// A failure or a wrong answer stays until the device is used again. Other states end with the job.
    void setState(const std::string& id, DeviceState state);
    std::optional<DeviceState> state(const std::string& id) const;

Q_SIGNALS:
    void listChanged();
    void stateChanged();
    /// The list, the ticks or `inUse`.
    void changed();

private:
    CatalogOptions options_;
    Wiring wiring_;
    std::shared_ptr<Catalog> catalog_;
    DeviceList list_;
    QVariantMap ticks_;
    std::map<std::string, DeviceState> states_;
    bool inUse_ = false;
    Worker scanner_;
};

} // namespace sigmill::gui
