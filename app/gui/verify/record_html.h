// What the detail pane shows. Users' text is escaped.
#pragma once

#include "look/theme.h"
#include "work/record_lookup.h"

namespace sigmill::gui {

/// `doubt` is for a valid record, as `doubtOn` gives it.
QString verdictHtml(const Row& row, const QString& doubt);
/// Its period, what it says, its place and its key.
QString recordHtml(const RecordDetails& details);
/// The digest, the signature and what else is hex, after an anchor. Empty if the record has none.
QString bytesHtml(const Inspection& inspection);
inline constexpr const char* bytesAnchor = "bytes";
/// Every text passes through this, which escapes it.
QString styled(const QString& text, Tone tone, const QString& style = {});

} // namespace sigmill::gui
