// A run in the user's language.
#pragma once

#include "look/text.h"
#include "look/theme.h"
#include "work/verification.h"

namespace sigmill::gui {

/// So few records need no counts, filters or rates.
inline constexpr std::uint64_t handful = 5;

/// Whether a finished run's whole input is one record. Its banner then speaks of that record.
bool isOfOneRecord(const Verification& run);

/// The core's conclusion of a finished run: its sentence, with the signers if they are few, and its colour.
std::pair<QString, Tone> conclusionOf(const RunFacts& run);
/// The same for a run that is shown. The demo says instead whether it caught its forgeries.
std::pair<QString, Tone> conclusionOf(const Verification& run);
/// The warnings. Those that name a device come first, and call it as the sidebar does.
QStringList warningsOf(const Progress& progress);
/// What else there is to say of a finished run, the gravest first.
QStringList notesOn(const Verification& run);

/// "Valid", or the reason.
QString outcomeLabel(Reason reason);
/// Why the run's valid records do not show who signed. Empty if they do, and only then are they green.
QString doubtOn(const Verification& run);
Tone toneOf(Verdict verdict, const Verification& run);
/// In local time.
QString dateLabel(const RunFacts& run);
/// The date, the machine, the versions, the options and the first files, a line for each.
QStringList circumstancesOf(const RunFacts& run);

} // namespace sigmill::gui
