#pragma once

#include "frame/background_tasks.h"
#include "look/file_dialog.h"
#include "verify/inputs.h"

#include <QMenu>

namespace sigmill::gui {

/// An entry for each of the user's key sets, which passes its folder on.
void addKeySets(QMenu* menu, const PathsChosen& chosen);

/// The same for `inputs`, and the entries that keep their keys as a set and delete a set.
void addKeySetEntries(QMenu* menu, QWidget* window, Inputs& inputs, BackgroundTasks& tasks);

} // namespace sigmill::gui
