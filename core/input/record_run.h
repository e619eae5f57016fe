// What a format gives the Splitter. Its `Plan` is a CutPlan with `scan(window, state)`, which makes a scanner. That has
// `state()`, and a `next()` that gives the records of the window's share. A record has a `line`, and says whether it
// `hasOwnOrdinal()`.
#pragma once

#include "input/block_file.h"

namespace sigmill {

template <typename Plan>
using ScannerOf = decltype(std::declval<const Plan&>().scan(std::declval<TextWindow&>(), false));
template <typename Plan>
using RecordOf = typename decltype(std::declval<ScannerOf<Plan>&>().next())::value_type;

/// The part of a file that a parser is about to get.
struct FilePart {
    const Source& file;
    /// The file's place among the reader's, and the ordinal of its first record.
    std::size_t index = 0;
    bool isFirst = true;
    /// Its lines count from 0 until they are put right, and all may be undone. An Error from the parser has the part
    /// parsed again with its true lines.
    bool isGuess = false;
};

/// Turns the records of one run into those of a chunk.
template <typename Plan>
class RunParser {
public:
    virtual ~RunParser() = default;
    virtual void start(const FilePart& part, const Plan& plan) = 0;
    virtual void parse(const RecordOf<Plan>& record, std::uint64_t ordinal) = 0;
    /// May take records from the window's view itself, where parsing finds their ends anyway. Returns how many.
    virtual std::uint64_t parseAhead(TextWindow&) { return 0; }
    /// The part's records stand.
    virtual void finish() {}
};

/// Consecutive records of one file.
template <typename Plan>
struct RecordRun {
    Cursor start;
    Cursor end = start;
    /// Those that are not parsed yet, and the memory that they may point into.
    std::vector<RecordOf<Plan>> records;
    std::vector<std::shared_ptr<const void>> memory;
    /// Why the file cannot be read on.
    Note failure;

    /// Parses each record at once or, without a parser, keeps it.
    void scan(ScannerOf<Plan>& scanner, TextWindow& window, RunParser<Plan>* parser) {
        const std::uint64_t before = window.offset();
        try {
            while (auto record = scanner.next()) {
                const std::uint64_t ordinal = end.ordinal;
                end.ordinal += record->hasOwnOrdinal() ? 1 : 0;
                if (parser != nullptr) {
                    parser->parse(*record, ordinal);
                    end.ordinal += parser->parseAhead(window);
                    continue;
                }
                records.push_back(std::move(*record));
                if (auto pinned = window.pin(); pinned && (memory.empty() || memory.back() != pinned))
                    memory.push_back(std::move(pinned));
            }
        } catch (const Error& error) {
            failure = error.note();
        }
        end = {start.offset + window.offset() - before, window.line(), end.ordinal, scanner.state()};
    }

    /// Takes the true start, since the scan's may have been a guess.
    void parseKept(const FilePart& part, const Plan& plan, const Cursor& trueStart, RunParser<Plan>& parser) {
        try {
            parser.start(part, plan);
            for (std::uint64_t ordinal = trueStart.ordinal; RecordOf<Plan> & record : records) {
                record.line += trueStart.line - start.line;
                parser.parse(record, std::exchange(ordinal, ordinal + (record.hasOwnOrdinal() ? 1 : 0)));
            }
            parser.finish();
        } catch (const Error& error) {
            failure = error.note();
        }
    }
};

} // namespace sigmill
