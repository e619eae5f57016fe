#pragma once

#include "input/turnstile.h"
#include "syntax/json_element_scanner.h"

#include <atomic>
#include <functional>
#include <optional>
#include <string>

namespace sigmill {

/// The JSON elements that end within one block of a file, in the order of the members.
struct BlockElements {
    /// One that is too large has more than `maxRecordBytes` of its text.
    struct Joined {
        std::string text;
        std::uint64_t line = 0;
    };

    /// It began in an earlier block.
    std::optional<Joined> first;
    std::vector<JsonElementScanner::Element> inner;
    /// The end of the file closes it.
    std::optional<Joined> last;
    /// How many elements came before them.
    std::uint64_t ordinal = 0;
    /// The file ends within an element or an array.
    bool isCutShort = false;
    /// Where the latest element began.
    std::uint64_t latestLine = 0;
};

/// Splits the consecutive blocks of a JSON file into elements, each block on its own thread, as ParallelRowSplitter
/// does with rows. A thread assumes that an element begins where the text opens as the file's first element does. In
/// block order, each then scans up to that place, which tests the assumption.
class ParallelElementSplitter {
public:
    explicit ParallelElementSplitter(std::string_view head);

    /// As for ParallelRowSplitter.
    std::optional<BlockElements> split(std::uint64_t turn, std::string_view block, bool isLast,
                                       const std::function<void(std::size_t offset, std::size_t size)>& load);
    void abandon(std::uint64_t turn) { turnstile_.abandon(turn); }

    /// The length so far of the element that no block has ended yet.
    std::uint64_t openBytes() const { return openBytes_; }

private:
    struct Guess;
    std::size_t findOpening(std::string_view text, std::size_t from) const;
    void join(BlockElements& elements, std::string_view block, std::optional<Guess> guess);
    void carry(std::string_view piece);
    BlockElements::Joined closeJoined(std::uint64_t line);

    /// How the first element starts: an object up to its first colon, or the start of any token.
    std::string opening_;
    bool startsWithArray_ = false;
    Turnstile turnstile_;

    /// Where the blocks that have had their turn left off.
    JsonElementScanner scanner_{false, 1};
    std::uint64_t ordinal_ = 0;
    std::string open_;
    std::atomic<std::uint64_t> openBytes_ = 0;
};

} // namespace sigmill
