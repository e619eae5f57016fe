// What the core's advice asks for, as something that a button can do.
#pragma once

#include "output/record_list.h"
#include "output/run_options.h"
#include "output/summary.h"

namespace sigmill::gui {

struct Remedies {
    bool addKeys = false;
    bool mapColumns = false;
    bool readAsLog = false;
    bool nameOrigin = false;
    bool padSignatures = false;
    /// The parts that the signer seems to have used. None is set if there is no such advice.
    AlgorithmChoice algorithm;

    /// Takes in a file's problem, or the detail of a record.
    void heed(const Note& note);
};

/// Looks at the first failures only, so it is quick.
Remedies remediesFor(const Summary& summary, const RecordList& records);

} // namespace sigmill::gui
