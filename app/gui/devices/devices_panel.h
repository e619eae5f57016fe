#pragma once

#include "devices/devices.h"

#include <QWidget>

namespace sigmill::gui {

/// Every device with its tick box, its state and its details.
QWidget* devicesPanel(Devices& devices);

/// A device's state in words.
QString stateLabel(DeviceState state);

} // namespace sigmill::gui
