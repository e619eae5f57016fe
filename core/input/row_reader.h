#pragma once

#include "input/reader.h"

namespace sigmill {

/// A line, or a table's row of several lines, that is not empty and is without its line ending.
struct TextRow {
    std::string_view text;
    std::uint64_t line = 0;
    /// The file ends with it, and no line ending follows.
    bool unterminated = false;
    /// It is one of the pieces of a long line; see `RowPlan::breaks`.
    bool isPiece = false;
};

/// Turns the rows of one chunk into records.
class RowParser {
public:
    /// For `openLines`; see `RowPlan::breaks`.
    static constexpr std::string_view breaks{};

    virtual ~RowParser() = default;
    virtual void parse(const TextRow& row) = 0;
};

/// How a file falls into rows, and what parses them.
struct RowPlan {
    /// As for RowScanner: 0 makes every line a row.
    char separator = 0;
    /// The bytes before the first row, and that row's line.
    std::size_t start = 0;
    std::uint64_t firstLine = 1;
    /// Accounts for the bytes before the first row. Called once, in one shard.
    std::function<void(RecordBuilder&)> readPreamble;
    /// A line of many megabytes is parsed in pieces that end at one of these letters, and is never too large.
    std::string_view breaks;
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
        return RowPlan{.breaks = Parser::breaks, .makeParser = [&context, path = sample.path](RecordBuilder& builder) {
                           return std::make_unique<Parser>(builder, path, context.findings);
                       }};
    });
}

} // namespace sigmill
