#pragma once

#include "look/text.h"

#include <QTableView>

namespace sigmill::gui {

/// A table whose columns fit the rows in view, until the user drags one. Where room is short the widest columns give
/// way, though none to less than its `least` width.
QTableView* table(const char* name, Phrase spoken, QAbstractItemModel* model, std::vector<int> least);

} // namespace sigmill::gui
