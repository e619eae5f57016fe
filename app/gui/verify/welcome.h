#pragma once

#include <QComboBox>

#include <functional>

namespace sigmill::gui {

/// The empty state: what Sigmill is for, what to drop where, and the demo. It takes over `demoKeys`.
QWidget* makeWelcome(QComboBox* demoKeys, std::function<void()> runDemo, std::function<void()> chooseFiles,
                     std::function<void()> showHistory);

} // namespace sigmill::gui
