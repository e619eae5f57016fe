#pragma once

#include <QWidget>

namespace sigmill::gui {

/// Opens the pages of docs/, which are built into the program, at the one on the window.
void showManual(QWidget* parent);

} // namespace sigmill::gui
