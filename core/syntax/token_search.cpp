#include "syntax/token_search.h"

#include "base/base64_digits.h"
#include "base/encoding.h"
#include "syntax/text.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cctype>
#include <charconv>
#include <cstring>
#include <utility>

namespace sigmill {
namespace {

std::size_t endOfPart(std::string_view text, std::size_t from) {
    return from + countBase64Digits(text.substr(from), Base64Alphabet::Url);
}

// The compiler's portable vectors, which become SSE2 or NEON.
using Sixteen = std::uint8_t __attribute__((vector_size(16)));
using Halves = std::array<std::uint64_t, 2>;

Sixteen sixteenAt(std::string_view text, std::size_t at) {
    Sixteen letters;
    std::memcpy(&letters, &text[at], sizeof letters);
    return letters;
}

/// Whether base64url stands before that place for as long as the shortest header has.
bool followsLongRun(std::string_view text, std::size_t at) {
    if (at < sizeof(Sixteen))
        return false;
    const Sixteen run = sixteenAt(text, at - sizeof(Sixteen));
    const auto isDigit = ((run | 0x20) - 'a' < 26) | (run - '0' < 10) | (run == '-') | (run == '_');
    const auto [low, high] = std::bit_cast<Halves>(isDigit);
    return (low & high) == UINT64_MAX;
}

/// The next "ey" or "ew", or dot after a long run. A search for "e" alone would stop a dozen times in a log's line.
std::size_t findOpening(std::string_view text, std::size_t from) {
    const auto isOpening = [&](std::size_t at) {
        return text[at] == 'e' || (text[at] == '.' && followsLongRun(text, at));
    };
    for (; from + sizeof(Sixteen) < text.size(); from += sizeof(Sixteen)) {
        const Sixteen first = sixteenAt(text, from);
        const Sixteen second = sixteenAt(text, from + 1);
        const auto halves =
            std::bit_cast<Halves>(((first == 'e') & ((second == 'y') | (second == 'w'))) | (first == '.'));
        for (std::size_t half = 0; (halves[0] | halves[1]) != 0 && half < 2; ++half)
            for (std::uint64_t bits = halves[half] & 0x0101010101010101; bits != 0; bits &= bits - 1)
                if (const std::size_t at = from + 8 * half + static_cast<std::size_t>(std::countr_zero(bits)) / 8;
                    isOpening(at))
                    return at;
    }
    while (from < text.size() && !isOpening(from))
        ++from;
    return from < text.size() ? from : std::string_view::npos;
}

/// In base64, a brace and then a quote or a space is "ey", and a brace and then a tab or a line break is "ew".
bool opensObject(std::string_view text) {
    return text.size() >= 3 && text[0] == 'e' &&
           ((text[1] == 'y' && (text[2] == 'A' || (text[2] >= 'I' && text[2] <= 'L'))) ||
            (text[1] == 'w' && (text[2] == 'o' || text[2] == '0' || text[2] == 'k')));
}

bool mentions(std::string_view encoded, std::initializer_list<std::string_view> words, Bytes& scratch) {
    return fromBase64(encoded.substr(0, encoded.size() - encoded.size() % 4), scratch) &&
           std::ranges::any_of(words, [&](auto word) { return asText(scratch).find(word) != std::string_view::npos; });
}

/// Nearly all open with {"alg", {"typ" or {"kid", and need no decoding.
bool opensAsUsualHeader(std::string_view text) {
    return text.size() >= 8 &&
           (std::memcmp(text.data(), "eyJhbGci", 8) == 0 || std::memcmp(text.data(), "eyJ0eXAi", 8) == 0 ||
            std::memcmp(text.data(), "eyJraWQi", 8) == 0);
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
        if (opensAsUsualHeader(part) ||
            mentions(part.substr(0, usualSize),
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

/// Whether four digits stand for JSON's white space or a byte-order mark.
bool isEncodedSpace(std::string_view digits, Bytes& scratch) {
    return digits == "77u_" || ((digits[0] == 'I' || digits[0] == 'C' || digits[0] == 'D') &&
                                fromBase64(digits, scratch) && trimmed(asText(scratch)).empty());
}

/// Where a header starts that ends at `dot` and does not open with its brace, or npos. Verifiers take white space
/// there, and some take UTF-16, so it is known by its "alg" or else by the payload and the signature that follow.
std::size_t startOfOddHeader(std::string_view text, std::size_t dot, Bytes& scratch) {
    constexpr std::size_t shortestSignature = 43;
    const auto isDigitAt = [&](std::size_t at) {
        return countBase64Digits(text.substr(at, 1), Base64Alphabet::Url) > 0;
    };
    std::size_t start = dot;
    while (start > 0 && isDigitAt(start - 1))
        --start;
    const std::size_t payloadEnd = endOfPart(text, dot + 1);
    const bool hasSignature = text.substr(payloadEnd).starts_with('.');
    const bool hasClaims = opensObject(text.substr(dot + 1));
    // The digits may begin with the end of an escape, as in Bearer%20.
    for (std::size_t at = start; (hasSignature || hasClaims) && at < start + 4; ++at)
        if (mentions(text.substr(at, dot - at), {"\"alg\"", "\\u006"}, scratch))
            return at;
    return hasClaims && hasSignature && endOfPart(text, payloadEnd + 1) - payloadEnd > shortestSignature
               ? start
               : std::string_view::npos;
}

struct EscapedLetter {
    char letter = 0;
    /// Of the escape, or 0 if there is none.
    std::size_t size = 0;
};

/// For a text that starts with a percent sign.
EscapedLetter escapedTokenLetter(std::string_view text) {
    const std::size_t size = text.starts_with("%25") ? 5 : 3;
    std::uint8_t code = 0;
    if (text.size() < size || std::from_chars(&text[size - 2], text.data() + size, code, 16).ptr != text.data() + size)
        return {};
    const bool isLetter = code < 0x80 && (std::isalnum(code) != 0 || code == '.' || code == '-' || code == '_');
    return isLetter ? EscapedLetter{static_cast<char>(code), size} : EscapedLetter();
}

/// For what follows a token: without an SD-JWT's disclosures and key binding, and a JWE's last parts.
std::string_view afterFurtherParts(std::string_view text) {
    constexpr std::array<std::string_view, 6> joints{".", "~", "%7E", "%7e", "\\u007e", "\\u007E"};
    for (;;) {
        const auto* joint = std::ranges::find_if(joints, [&](std::string_view one) { return text.starts_with(one); });
        if (joint == joints.end() || (*joint == "." && endOfPart(text, 1) == 1))
            return text;
        text.remove_prefix(endOfPart(text, joint->size()));
    }
}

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

TokenText leadingToken(std::string_view text) {
    const auto [headerEnd, payloadEnd, end] = endsOfThreeRuns(text);
    if (payloadEnd == text.size() || text[headerEnd] != '.' || text[payloadEnd] != '.')
        return {};
    return {{text.data(), end}, headerEnd, payloadEnd};
}

TokenText splitToken(std::string_view token) {
    const TokenText parts = leadingToken(token);
    return parts.text.size() == token.size() ? parts : TokenText{token};
}

[[gnu::flatten]] TokenText findTokenText(std::string_view text, Bytes& scratch) {
    HeaderTest headers(text, scratch);
    for (std::size_t at = findOpening(text, 0); at != std::string_view::npos; at = findOpening(text, at + 1)) {
        std::size_t start = at;
        std::size_t end = at;
        if (opensAsUsualHeader(text.substr(at)) && (at < 4 || !isEncodedSpace(text.substr(at - 4, 4), scratch)))
            if (const TokenText token = leadingToken(text.substr(at)); !token.text.empty())
                return token;
        if (text[at] == '.')
            start = startOfOddHeader(text, at, scratch);
        else
            end = opensObject(text.substr(at)) ? headers.endOfHeader(at) : 0;
        if (start == std::string_view::npos || end == 0)
            continue;
        while (start >= 4 && isEncodedSpace(text.substr(start - 4, 4), scratch))
            start -= 4;
        std::array<std::size_t, 2> dots{};
        bool isPadded = false;
        for (std::size_t& place : dots) {
            const std::size_t dot = text.find_first_not_of('=', end);
            if (dot == std::string_view::npos || text[dot] != '.')
                break;
            isPadded = isPadded || dot > end;
            place = dot - start;
            end = endOfPart(text, dot + 1);
        }
        const std::string_view token = text.substr(start, end - start);
        return isPadded || dots[1] == 0 ? TokenText{token} : TokenText{token, dots[0], dots[1]};
    }
    return {};
}

bool hasEscapedTokenLetter(std::string_view text) {
    for (std::size_t at = text.find('%'); at != std::string_view::npos; at = text.find('%', at + 1))
        if (escapedTokenLetter(text.substr(at)).size > 0)
            return true;
    return false;
}

std::string withTokensUnescaped(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; (at = text.find('%')) != std::string_view::npos;) {
        const auto [letter, size] = escapedTokenLetter(text.substr(at));
        plain.append(text.substr(0, at)) += size > 0 ? letter : '%';
        text.remove_prefix(at + std::max<std::size_t>(size, 1));
    }
    return plain.append(text);
}

bool holdsToken(std::string_view text) {
    Bytes scratch;
    return text.size() >= shortestToken &&
           (!findToken(text, scratch).empty() ||
            (hasEscapedTokenLetter(text) && !findToken(withTokensUnescaped(text), scratch).empty()));
}

std::string withoutTokens(std::string_view text) {
    std::string unescaped;
    if (hasEscapedTokenLetter(text) && holdsToken(text))
        text = unescaped = withTokensUnescaped(text);
    std::string shown;
    Bytes scratch;
    for (std::string_view token; !(token = findToken(text, scratch)).empty();) {
        shown.append(text.begin(), token.begin()) += "[token]";
        text = afterFurtherParts({token.end(), text.end()});
    }
    return shown.append(text);
}

} // namespace sigmill
