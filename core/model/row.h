#pragma once

#include "model/record.h"

namespace sigmill {

/// A finished record as it is shown, on its own without its chunk.
struct Row {
    std::string source;
    std::uint64_t line = 0;
    std::string id;
    std::string key;
    Reason reason = Reason::Mismatch;
    /// Empty for a valid record.
    Note detail;

    Verdict verdict() const { return verdictOf(reason); }
};

Row rowOf(const Chunk& chunk, const Record& record);

/// The record's own sentence, or the general one for its reason. Empty for a valid record.
Note detailOf(const Chunk& chunk, const Record& record);

} // namespace sigmill
