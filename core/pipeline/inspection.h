#pragma once

#include "model/row.h"

namespace sigmill {

class KeySet;

/// All that can be said about one finished record.
struct Inspection {
    /// For an invalid record, its reason and detail are the diagnosis.
    Row row;
    /// Null if no key was found.
    KeyRef key;
    /// Absent, like the bytes below, as far as the record could not be read.
    std::optional<Algorithm> algorithm;
    Bytes signature;
    Bytes digest;
    /// s^e mod n, for RSA.
    Bytes block;
};

/// A diagnosis is only complete if the input was read with `ReadOptions::keepEvidence`. It may try the other `keys`.
Inspection inspect(const Chunk& chunk, const Record& record, const KeySet* keys = nullptr);

/// The attempt under the key that the record shows, or null.
const Attempt* shownAttempt(const Chunk& chunk, const Record& record);

/// Appends all that `rowOf` and `inspect` need of a record, so that it can outlive its chunk in memory or in a
/// temporary file. The bytes are for this process only.
void saveRecord(const Chunk& chunk, const Record& record, Bytes& out);
/// A chunk of the one record that `saveRecord` wrote.
Chunk restoreRecord(ByteView saved);

} // namespace sigmill
