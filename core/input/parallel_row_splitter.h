#pragma once

#include "input/row_reader.h"
#include "input/turnstile.h"
#include "syntax/row_scanner.h"

#include <atomic>

namespace sigmill {

/// The rows that end within one block of a file.
struct BlockRows {
    struct Row {
        std::uint32_t begin = 0;
        std::uint32_t size = 0;
        /// Counted from `line`.
        std::uint32_t line = 0;
    };
    /// The row that began in an earlier block or with this one, and the row that the end of the file closes.
    struct Joined {
        std::string text;
        std::uint64_t line = 0;
        std::uint64_t ordinal = 0;
        /// Its text was dropped.
        bool tooLarge = false;
        /// The pieces of a line all have its line and ordinal.
        bool isPiece = false;
    };

    std::optional<Joined> first;
    /// Those that lie wholly within the block. The first is the file's row number `ordinal`, counted from 0.
    std::vector<Row> inner;
    std::uint64_t line = 0;
    std::uint64_t ordinal = 0;
    std::optional<Joined> last;
    /// `last` ends within quotes.
    bool quoteOpen = false;
};

/// Splits the consecutive blocks of a file into rows, each block on its own thread.
///
/// A thread cannot know where in a row its block begins, so it assumes that the block's first line ending closes a row
/// and scans from there. In block order, each then joins the end of the previous block to its first line, which tests
/// the assumption. Only if that line ending was inside quotes does it scan again, while the others wait.
class ParallelRowSplitter {
public:
    ParallelRowSplitter(RowScanner scanner, std::uint64_t firstLine, std::string_view breaks)
        : fresh_(scanner), breaks_(breaks), scanner_(scanner), line_(firstLine) {}

    /// Call this or `abandon` for the turns 0, 1, 2 and so on. Gives nothing after an earlier turn was abandoned.
    /// `load` fills the piece of the block at an offset, which is then scanned while it is in the processor's cache.
    std::optional<BlockRows> split(std::uint64_t turn, std::string_view block, bool isLast,
                                   const std::function<void(std::size_t offset, std::size_t size)>& load);
    void abandon(std::uint64_t turn) { turnstile_.abandon(turn); }

    /// The length so far of the row that no block has ended yet.
    std::uint64_t openRowBytes() const { return openRowBytes_; }

private:
    struct Scan;
    void join(BlockRows& rows, std::string_view block, std::optional<Scan> guess);
    std::optional<BlockRows::Joined> breakRow();
    void carry(std::string_view piece);
    std::optional<BlockRows::Joined> closeRow();

    const RowScanner fresh_;
    const std::string_view breaks_;
    Turnstile turnstile_;

    /// Where the blocks that have had their turn left off.
    RowScanner scanner_;
    std::uint64_t line_;
    std::uint64_t ordinal_ = 0;
    std::string openRow_;
    std::atomic<std::uint64_t> openRowBytes_ = 0;
    std::uint64_t openRowLine_ = line_;
    bool openRowIsBroken_ = false;
};

} // namespace sigmill
