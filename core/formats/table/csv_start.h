#pragma once

#include "formats/table/columns.h"
#include "input/reader.h"
#include "syntax/csv.h"

namespace sigmill {

/// What a table of separated values has before its first row.
struct CsvStart {
    struct Text {
        std::uint64_t line = 0;
        std::string text;
    };

    CsvHeader header;
    TableLayout layout;
    /// The rows above the header that are neither blank nor rows of the table.
    std::vector<Text> titles;
    /// The header itself if it could hold a signature, as when a row was joined to it.
    std::optional<Text> spoiltHeader;
    /// Where the rows begin. That is above the header if sorting has moved rows there.
    std::size_t offset = 0;
    std::uint64_t line = 1;

    /// Whether the file starts as something else, and has this header only further on.
    bool followsOtherRecords() const;
};

/// None without a header that names all that a record needs.
std::optional<CsvStart> findCsvStart(const Sample& sample);

} // namespace sigmill
