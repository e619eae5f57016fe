// What the window remembers from one start to the next.
#pragma once

#include <QVariant>

namespace sigmill::gui {

enum class Setting : std::uint8_t { Geometry, Appearance, Language, RecentInputs, Devices, Columns };

/// A null value if it was never set.
QVariant setting(Setting which);
void remember(Setting which, const QVariant& value);

} // namespace sigmill::gui
