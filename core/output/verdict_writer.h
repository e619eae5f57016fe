#pragma once

#include "model/row.h"
#include "system/atomic_file.h"

#include <bitset>

namespace sigmill {

class JsonWriter;

/// Indexed by Verdict.
using VerdictSet = std::bitset<verdictCount>;
inline constexpr VerdictSet allVerdicts{(1U << verdictCount) - 1};

/// Writes one row a record: JSON Lines if the name ends in `.jsonl`, else CSV. "-" is standard output.
/// Every member throws Error if the file cannot be written.
class VerdictWriter {
public:
    explicit VerdictWriter(const std::filesystem::path& path, VerdictSet only = allVerdicts);

    void write(const Chunk& chunk);
    void write(const Row& row);
    /// The two halves of writing a chunk. Any number of threads may format at once.
    void format(const Chunk& chunk, std::string& text) const;
    void writeFormatted(std::string_view text);
    /// Until then, a file of that name stays as it was.
    void commit();

private:
    struct Cells;
    void append(const Cells& cells, JsonWriter& json, std::string& text) const;
    void flushIfFull();
    void flush();

    AtomicFile file_;
    VerdictSet only_;
    bool jsonLines_;
    std::string pending_;
};

/// Appends a cell, quoted if need be. One that a spreadsheet would run as a formula gets an apostrophe in front.
void appendCell(std::string& out, std::string_view text);

} // namespace sigmill
