#pragma once

#include "devices/devices.h"

#include <QWidget>

class QBoxLayout;

namespace sigmill::gui {

/// Every device with its tick box, its state and its details.
class DevicesPanel : public QWidget {
public:
    explicit DevicesPanel(Devices& devices);

private:
    void rebuild();
    QWidget* makeCard(const Device& device);

    Devices& devices_;
    QBoxLayout* cards_;
};

/// A device's state in words.
QString stateLabel(DeviceState state);

} // namespace sigmill::gui
