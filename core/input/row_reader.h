#pragma once

#include "input/reader.h"

namespace sigmill {

/// A line, or a table's row of several lines, that is not empty and is without its line ending.
struct TextRow {
    std::string_view text;
    std::uint64_t line = 0;
    /// The file ends with it, and no line ending follows.
    bool unterminated = false;
};

/// Turns the rows of one chunk into records.
class RowParser {
public:
    virtual ~RowParser() = default;
    virtual void parse(const TextRow& row) = 0;
};

using SwallowTest = std::function<bool(std::string_view row)>;

/// How a file falls into rows, and what parses them.
struct RowPlan {
    /// As for RowScanner: 0 makes every line a row.
    char separator = 0;
    /// The bytes before the first row, and that row's line.
    std::size_t start = 0;
    std::uint64_t firstLine = 1;
    /// Whether a row with an open quote has swallowed the rows after it. Its parser then takes it apart.
    SwallowTest swallowsRows = [](std::string_view) { return false; };
    /// Called for every chunk, by many threads at once.
    std::function<std::unique_ptr<RowParser>(RecordBuilder&)> makeParser;
};

/// Is shown the start of the file. May throw Error.
using RowPlanner = std::function<RowPlan(const Sample&)>;

/// Reads a file of rows in blocks that workers load, split and parse side by side. It sees to shards, to rows that are
/// too large, and to a quote that is never closed.
std::unique_ptr<Reader> openRows(Source file, RowPlanner planner);

/// For a format whose every line stands alone. `Parser` is made from the builder, the file's path and the findings.
template <typename Parser>
std::unique_ptr<Reader> openLines(std::vector<Source> files, ReadContext& context) {
    return openRows(std::move(files.front()), [&context](const Sample& sample) {
        return RowPlan{.makeParser = [&context, path = sample.path](RecordBuilder& builder) {
            return std::make_unique<Parser>(builder, path, context.findings);
        }};
    });
}

} // namespace sigmill
