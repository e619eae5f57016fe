#pragma once

#include <QString>

namespace sigmill::gui {

/// "de", "en" or "fr", for words and numbers alike. An empty code follows the desktop. Open windows change at once.
void applyLanguage(const QString& code);

} // namespace sigmill::gui
