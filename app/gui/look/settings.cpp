#include "look/settings.h"

#include <QSettings>

#include <array>

namespace sigmill::gui {
namespace {

/// A value whose meaning changes gets a new version.
QString settingKey(Setting which) {
    constexpr std::array keys{"v1/geometry",     "v1/appearance", "v1/language",
                              "v1/recentInputs", "v1/devices",    "v1/columns"};
    return keys[static_cast<std::size_t>(which)];
}

} // namespace

QVariant setting(Setting which) {
    return QSettings("sigmill", "window").value(settingKey(which));
}

void remember(Setting which, const QVariant& value) {
    QSettings("sigmill", "window").setValue(settingKey(which), value);
}

} // namespace sigmill::gui
