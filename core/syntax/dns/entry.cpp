#include "syntax/dns/entry.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace sigmill::dns {
namespace {

/// Enough for the longest data, a hex digit to a word. It bounds the memory that an open bracket takes.
constexpr std::size_t mostWords = 1 << 18;

/// Whether a character may end a word or need a closer look.
bool isMarked(char c) {
    return static_cast<std::uint8_t>(c) <= ')' || c == ';' || c == '\\';
}

/// A bit for each of 64 characters.
struct Marks {
    static constexpr std::ptrdiff_t width = 64;

    std::uint64_t blanks = 0;
    /// The other characters that are marked.
    std::uint64_t others = 0;

    explicit Marks(const char* at) {
#ifdef __SSE2__
#pragma GCC unroll 4
        for (int offset = 0; offset < width; offset += 16) {
            std::uint8_t __attribute__((vector_size(16))) text;
            std::memcpy(&text, at + offset, sizeof text);
            const auto bits = [offset](auto matches) {
                return static_cast<std::uint64_t>(_mm_movemask_epi8(std::bit_cast<__m128i>(matches))) << offset;
            };
            blanks |= bits((text == ' ') | (text == '\t'));
            others |= bits((text <= ')') | (text == ';') | (text == '\\'));
        }
#else
        for (int offset = 0; offset < width; ++offset) {
            blanks |= std::uint64_t{at[offset] == ' ' || at[offset] == '\t'} << offset;
            others |= std::uint64_t{isMarked(at[offset])} << offset;
        }
#endif
        others &= ~blanks;
    }
};

bool endsLine(char c) {
    return c == '\n' || c == '\r';
}

bool endsPlainWord(char c) {
    return c == ' ' || c == '\t' || c == '(' || c == ')' || c == ';';
}

/// Where the word ends that starts at `at`, after its quote if it has one.
const char* wordEnd(const char* at, const char* end, bool isQuoted, Problem& problem) {
    for (;; ++at) {
        at = std::find_if(at, end, isMarked);
        if (at == end || endsLine(*at) || *at == '"' || (!isQuoted && endsPlainWord(*at)))
            return at;
        if (*at == '\\' && (at + 1 == end || endsLine(at[1])))
            problem = Problem::Punctuation;
        else if (*at == '\\')
            ++at;
        if (*at == 0)
            problem = Problem::Syntax;
    }
}

const char* takeWord(const char* at, const char* end, bool touchesLast, Entry& entry) {
    Word word{.isQuoted = *at == '"'};
    const char* start = word.isQuoted ? at + 1 : at;
    at = wordEnd(start, end, word.isQuoted, entry.problem);
    word.text = {start, at};
    if (word.isQuoted && at != end && *at == '"')
        ++at;
    else if (word.isQuoted)
        entry.problem = Problem::Punctuation;
    if (touchesLast) {
        // Anything else with a quote inside is more likely JSON or CSV than the two words that BIND makes of it.
        const Word& last = entry.words.back();
        word.isValue = !last.isQuoted && last.text.ends_with('=');
        if (!word.isValue && !(last.isQuoted && word.isQuoted))
            entry.problem = Problem::Punctuation;
    }
    if (entry.words.size() < mostWords)
        entry.words.push_back(word);
    else
        entry.problem = Problem::Syntax;
    return at;
}

/// The short way for words with nothing special in them. Returns where the first other thing starts.
const char* takePlainWords(const char* at, const char* end, std::vector<Word>& words) {
    const char* openWord = nullptr;
    for (; end - at >= Marks::width && words.size() + Marks::width < mostWords; at += Marks::width) {
        const Marks marks(at);
        const std::uint64_t beforeOthers = ~marks.others & (marks.others - 1);
        const std::uint64_t letters = ~marks.blanks;
        std::uint64_t edges = (letters ^ (letters << 1 | (openWord != nullptr ? 1 : 0))) & beforeOthers;
        for (; edges != 0; edges &= edges - 1) {
            const char* edge = at + std::countr_zero(edges);
            if (openWord != nullptr)
                words.emplace_back().text = {openWord, edge};
            openWord = openWord != nullptr ? nullptr : edge;
        }
        if (marks.others == 0)
            continue;
        at += std::countr_zero(marks.others);
        if (openWord != nullptr && endsLine(*at))
            words.emplace_back().text = {std::exchange(openWord, nullptr), at};
        break;
    }
    return openWord != nullptr ? openWord : at;
}

const char* takeComment(const char* at, const char* end, Entry& entry) {
    const std::string_view rest(at + 1, end);
    const std::string_view line = rest.substr(0, rest.find('\n'));
    const std::string_view comment = line.substr(0, line.find_last_not_of('\r') + 1);
    if (comment.find('\r') != std::string_view::npos)
        entry.problem = Problem::ReturnInComment;
    if (entry.comments.size() < mostWords)
        entry.comments.push_back(comment);
    else
        entry.problem = Problem::Syntax;
    return line.data() + line.size();
}

} // namespace

std::size_t Entry::split(std::string_view text, bool isAll) {
    words.clear();
    comments.clear();
    lineEnds = 0;
    problem = Problem::None;
    std::size_t openBrackets = 0;
    const char* lastWordEnd = nullptr;
    const char* end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (*at == ' ' || *at == '\t') {
            ++at;
        } else if (endsLine(*at)) {
            // Carriage returns and the line feed after them are one line ending.
            at = std::find_if(at, end, [](char c) { return c != '\r'; });
            if (at == end)
                break;
            at += *at == '\n' ? 1 : 0;
            ++lineEnds;
            if (openBrackets == 0)
                return static_cast<std::size_t>(at - text.data());
        } else if (*at == ';') {
            at = takeComment(at, end, *this);
        } else if (*at == '(' || *at == ')') {
            if (*at++ == '(')
                ++openBrackets;
            else if (openBrackets > 0)
                --openBrackets;
            else
                problem = Problem::Punctuation;
        } else if (const char* stop = at != lastWordEnd ? takePlainWords(at, end, words) : at; stop != at) {
            at = stop;
        } else {
            at = lastWordEnd = takeWord(at, end, at == lastWordEnd, *this);
        }
    }
    return isAll && openBrackets == 0 ? text.size() : 0;
}

} // namespace sigmill::dns
