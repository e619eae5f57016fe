#include "input/parallel_element_splitter.h"

#include "input/block_feed.h"

#include <utility>

namespace sigmill {

struct ParallelElementSplitter::Guess {
    std::size_t start = 0;
    JsonElementScanner scanner;
    std::vector<JsonElementScanner::Element> elements;
};

ParallelElementSplitter::ParallelElementSplitter(std::string_view head) {
    constexpr std::size_t longestOpening = 64;
    const std::size_t first = std::min(head.find_first_of("{\""), head.size());
    startsWithArray_ = head.substr(0, first).find('[') != std::string_view::npos;
    const std::string_view start = head.substr(first, longestOpening);
    opening_ = start.substr(0, start.starts_with('"') ? std::string_view("\"eyJ").size() : start.find(':'));
}

/// An opening that follows a colon or a bracket is within an element.
std::size_t ParallelElementSplitter::findOpening(std::string_view text, std::size_t from) const {
    if (opening_.empty())
        return std::string_view::npos;
    for (std::size_t at = text.find(opening_, from); at != std::string_view::npos; at = text.find(opening_, at + 1))
        if (const std::size_t before = text.substr(0, at).find_last_not_of(" \t\r\n");
            before != std::string_view::npos && (text[before] == ',' || text[before] == '}'))
            return at;
    return std::string_view::npos;
}

std::optional<BlockElements>
ParallelElementSplitter::split(std::uint64_t turn, std::string_view block, bool isLast,
                               const std::function<void(std::size_t offset, std::size_t size)>& load) {
    std::optional<Guess> guess;
    for (std::size_t offset = 0; offset < block.size(); offset += BlockFeed::pieceSize) {
        const std::string_view loaded = block.substr(0, offset + BlockFeed::pieceSize);
        load(offset, loaded.size() - offset);
        if (const std::size_t start = guess ? 0 : findOpening(loaded, offset);
            !guess && start != std::string_view::npos)
            guess = Guess{start, {startsWithArray_, 0}};
        if (guess)
            guess->scanner.scan(loaded, std::max(offset, guess->start), guess->elements);
    }

    std::optional<BlockElements> elements;
    turnstile_.pass(turn, [&] {
        join(elements.emplace(), block, std::move(guess));
        if (isLast) {
            std::vector<JsonElementScanner::Element> closed;
            scanner_.scan("\n", 0, closed);
            if (!closed.empty())
                elements->last = closeJoined(closed.front().line);
            elements->isCutShort = scanner_.inArray() || scanner_.inElement();
        }
        elements->latestLine = scanner_.latest().line;
    });
    return elements;
}

void ParallelElementSplitter::join(BlockElements& elements, std::string_view block, std::optional<Guess> guess) {
    const bool continues = scanner_.inElement();
    const std::size_t start = guess ? guess->start : block.size();
    std::vector<JsonElementScanner::Element>& inner = elements.inner;
    scanner_.scan(block.substr(0, start), 0, inner);
    if (guess && !scanner_.inElement() && scanner_.inArray() == startsWithArray_) {
        for (JsonElementScanner::Element element : guess->elements) {
            element.line += scanner_.line();
            inner.push_back(element);
        }
        guess->scanner.addLines(scanner_.line());
        scanner_ = guess->scanner;
    } else {
        scanner_.scan(block, start, inner);
    }
    elements.ordinal = std::exchange(ordinal_, ordinal_ + inner.size());
    if (continues && !inner.empty()) {
        carry(block.substr(0, inner.front().end));
        elements.first = closeJoined(inner.front().line);
        inner.erase(inner.begin());
    }
    if (scanner_.inElement())
        carry(block.substr(scanner_.latest().begin));
    scanner_.leaveText();
}

void ParallelElementSplitter::carry(std::string_view piece) {
    openBytes_ += piece.size();
    open_ += piece.substr(0, maxRecordBytes + 1 - open_.size());
}

BlockElements::Joined ParallelElementSplitter::closeJoined(std::uint64_t line) {
    openBytes_ = 0;
    return {std::exchange(open_, {}), line};
}

} // namespace sigmill
