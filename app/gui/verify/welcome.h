#pragma once

#include <QComboBox>

#include <functional>

namespace sigmill::gui {

/// The empty state: what to drop where, and the demo. It takes over `demoKeys`.
QWidget* makeWelcome(QComboBox* demoKeys, std::function<void()> runDemo, std::function<void()> chooseFiles);

} // namespace sigmill::gui
