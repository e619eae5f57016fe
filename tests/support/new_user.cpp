#include "support/new_user.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#ifdef _WIN32
#include <windows.h>
#endif

namespace sigmill::test {

#ifdef _WIN32
void becomeNewUser(const std::filesystem::path& /*folder*/) {
    RegOverridePredefKey(HKEY_CURRENT_USER, nullptr);
    HKEY own = nullptr;
    RegCreateKeyW(HKEY_CURRENT_USER, L"Software\\sigmill-tests", &own);
    RegDeleteTreeW(own, nullptr);
    RegOverridePredefKey(HKEY_CURRENT_USER, own);
    QStandardPaths::setTestModeEnabled(true);
    QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sigmill").removeRecursively();
}
#else
void becomeNewUser(const std::filesystem::path& folder) {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, QString::fromStdString(folder / "settings"));
    qputenv("XDG_DATA_HOME", (folder / "data").c_str());
}
#endif

} // namespace sigmill::test
