#pragma once

#include <QWidget>

#include <functional>

namespace sigmill::gui {

/// The empty state: what to drop where, and the demo.
QWidget* makeWelcome(std::function<void()> runDemo, std::function<void()> chooseFiles);

} // namespace sigmill::gui
