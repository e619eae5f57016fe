#pragma once

#include <QWidget>

#include <functional>

namespace sigmill::gui {

/// Asks before something that cannot be undone. It returns at once, and calls back if the button `action` is chosen.
void askBefore(QWidget* parent, const QString& question, const QString& consequence, const QString& action,
               std::function<void()> confirmed);

} // namespace sigmill::gui
