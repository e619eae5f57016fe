#pragma once

#include <QWidget>

#include <functional>

namespace sigmill::gui {

/// Asks before something that cannot be undone. It returns at once, and calls back if the button `action` is chosen.
/// Qt may take the `consequence` for markup, so users' text belongs in the `question`.
void askBefore(QWidget* parent, const QString& question, const QString& consequence, const QString& action,
               std::function<void()> confirmed);

} // namespace sigmill::gui
