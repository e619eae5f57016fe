// What the detail pane shows. Users' text is escaped.
#pragma once

#include "look/theme.h"
#include "work/record_lookup.h"

namespace sigmill::gui {

QString recordHtml(const RecordDetails& details);
QString remarkHtml(const QString& text, Tone tone);

} // namespace sigmill::gui
