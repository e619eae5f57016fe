// A run in the user's language.
#pragma once

#include "look/text.h"
#include "look/theme.h"
#include "output/run_facts.h"

namespace sigmill::gui {

QString conclusionLabel(const Summary& summary);
/// Good only if nothing is left to doubt.
Tone toneOf(const Summary& summary);
/// In local time.
QString dateLabel(const RunFacts& run);
/// The date, the machine, the versions, the options and the first files, a line for each.
QStringList circumstancesOf(const RunFacts& run);

} // namespace sigmill::gui
