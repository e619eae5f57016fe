// The English that the terminal's summary and the report have in common.
#pragma once

#include "output/summary.h"

namespace sigmill {

/// "1 record", "1,200 records".
std::string countText(std::uint64_t count, std::string_view noun);

/// "Checked 1,200 records in 0.31 s (3.9 k/s)."
std::string headline(const Summary& summary);
/// To follow the headline of a merged run. Empty for 0.
std::string sharesText(std::uint64_t shares);

/// "7 mismatch, 2 signature-length". Empty for `Verdict::Valid`.
std::string reasonsText(const Counts& counts, Verdict verdict);

/// "2 files and 14 lines were passed over." Empty if nothing was.
std::string passedOverText(const PassedOver& passedOver);

/// What was skipped and what was passed over, a sentence for each that occurred. They may hold users' text.
std::vector<Note> uncheckedNotes(const Summary& summary);

/// How many verdicts OpenSSL confirmed, and how many it contradicted.
std::string crossCheckText(const Summary& summary);

} // namespace sigmill
