#pragma once

#include "input/block_file.h"
#include "syntax/window_rows.h"

namespace sigmill {

/// Turns the rows of one chunk into records.
class RowParser {
public:
    /// For `openLines`; see `RowSyntax::breaks`.
    static constexpr std::string_view breaks{};

    virtual ~RowParser() = default;
    virtual void parse(const TextRow& row) = 0;
    /// As in RunParser, for a file whose lines end with line feeds.
    virtual std::uint64_t parseAhead(TextWindow&) { return 0; }
    /// Its records stand, and what it has counted may go to the findings.
    virtual void finish() {}

    /// See `FilePart::isGuess`.
    bool isGuess = false;
};

/// How a file falls into rows, and what parses them.
struct RowPlan : CutPlan {
    RowSyntax syntax;
    /// Accounts for the bytes before the first row. Called once, in one shard.
    std::function<void(RecordBuilder&)> readPreamble;
    /// Called for every chunk, by many threads at once.
    std::function<std::unique_ptr<RowParser>(RecordBuilder&)> makeParser;

    WindowRows scan(TextWindow& text, bool inLine) const { return {text, syntax, inLine}; }
};

/// Is shown the start of a file. May throw Error.
using RowPlanner = std::function<RowPlan(const Sample&)>;

/// Reads files of rows. It sees to shards, and to rows that are too large.
std::unique_ptr<Reader> openRows(std::vector<Source> files, Findings& findings, RowPlanner planner);

/// For a file whose every line stands alone.
RowPlan planLines(std::string_view head, std::string_view breaks);

/// `Parser` is made from the builder, the file's path and the findings.
template <typename Parser>
std::unique_ptr<Reader> openLines(std::vector<Source> files, ReadContext& context) {
    return openRows(std::move(files), context.findings, [&context](const Sample& sample) {
        RowPlan plan = planLines(sample.head, Parser::breaks);
        plan.makeParser = [&context, &path = sample.path](RecordBuilder& builder) {
            return std::make_unique<Parser>(builder, path, context.findings);
        };
        return plan;
    });
}

} // namespace sigmill
