// What the window remembers from one start to the next.
#pragma once

#include <QSettings>

namespace sigmill::gui {

inline QSettings windowSettings() {
    return QSettings("sigmill", "window");
}

// A value whose meaning changes gets a new version.
inline constexpr const char* geometrySetting = "v1/geometry";
inline constexpr const char* appearanceSetting = "v1/appearance";
inline constexpr const char* languageSetting = "v1/language";
inline constexpr const char* recentInputsSetting = "v1/recentInputs";
inline constexpr const char* devicesSetting = "v1/devices";
inline constexpr const char* columnsSetting = "v1/columns";

} // namespace sigmill::gui
