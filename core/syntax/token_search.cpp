#include "syntax/token_search.h"

#include "base/base64_digits.h"
#include "base/encoding.h"
#include "syntax/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <cstring>
#include <utility>

namespace sigmill {
namespace {

std::size_t endOfPart(std::string_view text, std::size_t from) {
    return from + countBase64Digits(text.substr(from), Base64Alphabet::Url);
}

/// The next "ey" or "ew". A search for "e" alone would stop a dozen times in a log's line.
std::size_t findOpening(std::string_view text, std::size_t from) {
    // The compiler's portable vectors, which become SSE2 or NEON.
    using Letters = std::uint8_t __attribute__((vector_size(16)));
    for (; from + sizeof(Letters) < text.size(); from += sizeof(Letters)) {
        Letters first;
        Letters second;
        std::memcpy(&first, &text[from], sizeof first);
        std::memcpy(&second, &text[from + 1], sizeof second);
        const auto [low, high] =
            std::bit_cast<std::array<std::uint64_t, 2>>((first == 'e') & ((second == 'y') | (second == 'w')));
        if ((low | high) != 0)
            return from + static_cast<std::size_t>(low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8;
    }
    return text.find('e', from);
}

/// In base64, a brace and then a quote or a space is "ey", and a brace and then a tab or a line break is "ew".
bool opensObject(std::string_view text) {
    return text.size() >= 3 && ((text[1] == 'y' && (text[2] == 'A' || (text[2] >= 'I' && text[2] <= 'L'))) ||
                                (text[1] == 'w' && (text[2] == 'o' || text[2] == '0' || text[2] == 'k')));
}

bool mentions(std::string_view encoded, std::initializer_list<std::string_view> words, Bytes& scratch) {
    return fromBase64(encoded.substr(0, encoded.size() - encoded.size() % 4), scratch) &&
           std::ranges::any_of(words, [&](auto word) { return asText(scratch).find(word) != std::string_view::npos; });
}

/// Tells JOSE headers from other JSON in base64, of which cookies are full.
class HeaderTest {
public:
    HeaderTest(std::string_view text, Bytes& scratch) : text_(text), scratch_(scratch) {}

    /// Where the header that starts at `at` ends, or 0 if none starts there. `at` must not fall from call to call.
    std::size_t endOfHeader(std::size_t at) {
        constexpr std::size_t usualSize = 256;
        if (at >= end_) {
            end_ = endOfPart(text_, at);
            searched_ = {};
        }
        const std::string_view part = text_.substr(at, end_ - at);
        if (mentions(part.substr(0, usualSize),
                     {"\"alg\"", "\"typ\"", "\"kid\"", "\"x5t", "\"x5c\"", "\"x5u\"", "\"jku\"", "\"jwk\""}, scratch_))
            return end_;
        // Every header has "alg", however late or escaped. One search for each alignment keeps this linear.
        if (std::exchange(searched_[at % 4], true))
            return 0;
        const bool isWhole = text_.substr(end_).starts_with('.') || text_.substr(end_).starts_with('=');
        return isWhole && mentions(part, {"\"alg\"", "\\u006"}, scratch_) ? end_ : 0;
    }

private:
    std::string_view text_;
    Bytes& scratch_;
    /// The end of the current run of base64url digits.
    std::size_t end_ = 0;
    std::array<bool, 4> searched_{};
};

void dropWord(std::string_view& text, std::string_view lowerCase) {
    const auto same = [](unsigned char letter, char wanted) { return std::tolower(letter) == wanted; };
    if (std::ranges::equal(text.substr(0, lowerCase.size()), lowerCase, same))
        text = trimmed(text.substr(lowerCase.size()));
}

} // namespace

std::string_view bareToken(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('e'))
        return text;
    if (text.size() >= 2 && (text.front() == '"' || text.front() == '\'') && text.back() == text.front())
        text = trimmed(text.substr(1, text.size() - 2));
    dropWord(text, "authorization:");
    dropWord(text, "bearer ");
    return text;
}

std::string_view findToken(std::string_view text, Bytes& scratch) {
    HeaderTest headers(text, scratch);
    for (std::size_t at = findOpening(text, 0); at != std::string_view::npos; at = findOpening(text, at + 1)) {
        std::size_t end = opensObject(text.substr(at)) ? headers.endOfHeader(at) : 0;
        if (end == 0)
            continue;
        for (int dots = 0; dots < 2; ++dots) {
            const std::size_t dot = text.find_first_not_of('=', end);
            if (dot == std::string_view::npos || text[dot] != '.')
                break;
            end = endOfPart(text, dot + 1);
        }
        return text.substr(at, end - at);
    }
    return {};
}

} // namespace sigmill
