#include "syntax/dns/entry.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace sigmill::dns {
namespace {

/// Enough for the longest data, a hex digit to a word. It bounds the memory that an open bracket takes.
constexpr std::size_t mostWords = 1 << 18;

/// The first character that may end a word or need a closer look: one up to `)`, a semicolon or a backslash.
[[gnu::always_inline]] inline const char* skipPlain(const char* at, const char* end) {
    static_assert(std::endian::native == std::endian::little);
    using Characters = std::uint8_t __attribute__((vector_size(16)));
    for (; end - at >= 16; at += 16) {
        Characters text;
        std::memcpy(&text, at, sizeof text);
        const auto [low, high] =
            std::bit_cast<std::array<std::uint64_t, 2>>((text <= ')') | (text == ';') | (text == '\\'));
        if ((low | high) != 0)
            return at + (low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8;
    }
    return std::find_if(at, end, [](char c) { return static_cast<std::uint8_t>(c) <= ')' || c == ';' || c == '\\'; });
}

bool endsLine(char c) {
    return c == '\n' || c == '\r';
}

bool endsPlainWord(char c) {
    return c == ' ' || c == '\t' || c == '(' || c == ')' || c == ';';
}

/// Where the word ends that starts at `at`, after its quote if it has one.
const char* wordEnd(const char* at, const char* end, bool isQuoted, Problem& problem) {
    for (;; ++at) {
        at = skipPlain(at, end);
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
        } else if (const char* stop = skipPlain(at, end); stop != end &&
                                                          (*stop == ' ' || *stop == '\t' || *stop == '\n') &&
                                                          at != lastWordEnd && words.size() < mostWords) {
            // The short way for a word with nothing special in it.
            words.emplace_back().text = {at, stop};
            at = stop;
        } else {
            at = lastWordEnd = takeWord(at, end, at == lastWordEnd, *this);
        }
    }
    return isAll && openBrackets == 0 ? text.size() : 0;
}

} // namespace sigmill::dns
