#include "syntax/signature_text.h"

#include "syntax/json.h"
#include "syntax/row_scanner.h"
#include "syntax/text.h"
#include "syntax/token_search.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace sigmill {
namespace {

/// 64 bytes, which is the shortest signature of any kind that is read.
constexpr std::size_t fewestHexDigits = 128;
constexpr std::size_t fewestBase64Digits = 86;

bool isUpperCase(char letter) {
    return letter >= 'A' && letter <= 'Z';
}

bool isLowerCase(char letter) {
    return letter >= 'a' && letter <= 'z';
}

bool isAlphanumeric(char letter) {
    return isUpperCase(letter) || isLowerCase(letter) || (letter >= '0' && letter <= '9');
}

bool isHexDigit(char letter) {
    return isAlphanumeric(letter) && (letter | 0x20) <= 'f';
}

/// Of either alphabet, with the escapes of URLs and of JSON.
bool isBase64Letter(char letter) {
    return isAlphanumeric(letter) || letter == '+' || letter == '/' || letter == '-' || letter == '_' ||
           letter == '%' || letter == '\\';
}

/// Whether `test` holds for a run of at least `fewestBase64Digits` letters that all `belong`.
template <typename Belongs, typename Test>
bool anyRun(std::string_view text, const Belongs& belongs, const Test& test) {
    while (text.size() >= fewestBase64Digits) {
        const std::string_view run(text.begin(), std::ranges::find_if_not(text, belongs));
        if (run.size() >= fewestBase64Digits && test(run))
            return true;
        text.remove_prefix(std::min(run.size() + 1, text.size()));
    }
    return false;
}

bool hasEncodedBytes(std::string_view text) {
    const auto count = [](std::string_view run, auto test) {
        return static_cast<std::size_t>(std::ranges::count_if(run, test));
    };
    const auto inHex = [](char letter) {
        return isHexDigit(letter) || letter == ':' || letter == '-' || letter == ' ';
    };
    // Paths, URLs and rulers are made of base64's letters too, but lack its mix of cases.
    const auto isMixed = [&](auto run) { return std::min(count(run, isUpperCase), count(run, isLowerCase)) >= 8; };
    const auto isCode = [&](auto run) {
        return count(run, isHexDigit) < run.size() && count(run, isLowerCase) < run.size();
    };
    return anyRun(text, inHex, [&](auto run) { return count(run, isHexDigit) >= fewestHexDigits; }) ||
           anyRun(text, isBase64Letter, isMixed) || anyRun(text, isAlphanumeric, isCode);
}

bool opensPemBlock(std::string_view line, bool keysCount) {
    constexpr std::string_view begin = "-----BEGIN ";
    for (std::size_t at = line.find(begin); at != std::string_view::npos; at = line.find(begin, at + 1)) {
        const std::string_view rest = line.substr(at + begin.size(), 64);
        const std::string_view label = rest.substr(0, rest.find('-'));
        if (keysCount || !(label.ends_with("KEY") || label.ends_with("KEY BLOCK") || label.ends_with("PARAMETERS")))
            return true;
    }
    return false;
}

/// The first line that could hold a signature, or the first lines if it is wrapped. Else the empty end of the text.
std::string_view findSignatureLines(std::string_view text, bool keysCount) {
    constexpr std::size_t narrowestWrap = 32;
    const char newline = newlineOf(text);
    Bytes scratch;
    std::string joined;
    for (std::size_t start = 0, at = 0; at < text.size();) {
        const std::size_t end = std::min(text.find(newline, at), text.size() - 1) + 1;
        const std::string_view line = trimmed(text.substr(at, end - at));
        if (joined.empty())
            start = at;
        joined += line;
        if (!findToken(line, scratch).empty() || opensPemBlock(line, keysCount) || hasEncodedBytes(joined))
            return text.substr(start, end - start);
        if (line.size() < narrowestWrap || !std::ranges::all_of(line, isBase64Letter))
            joined.clear();
        joined.erase(0, joined.size() - std::min(joined.size(), 2 * fewestHexDigits));
        at = end;
    }
    return text.substr(text.size());
}

} // namespace

bool couldHoldSignature(std::string_view text) {
    return !findSignatureLines(text, false).empty();
}

bool isBinary(std::string_view text) {
    // The compiler's portable vectors pass over the usual line, which has no control character at all.
    using Letters = std::uint8_t __attribute__((vector_size(16)));
    if (text.size() >= sizeof(Letters)) {
        Letters least;
        std::memcpy(&least, &text[text.size() - sizeof least], sizeof least);
        for (std::size_t at = 0; at + sizeof least < text.size(); at += sizeof least) {
            Letters letters;
            std::memcpy(&letters, &text[at], sizeof letters);
            least = letters < least ? letters : least;
        }
        if (const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>(least < ' '); (low | high) == 0)
            return false;
    }
    const auto isControl = [](std::uint8_t letter) {
        return letter < '\a' || (letter > '\r' && letter < ' ' && letter != '\x1b');
    };
    return std::ranges::any_of(text, isControl) && (text.find('\0') != std::string_view::npos || !isUtf8(text));
}

std::string_view afterTitles(std::string_view text) {
    return {findSignatureLines(text, true).begin(), text.end()};
}

std::string_view openingOf(std::string_view text) {
    return {text.begin(), findSignatureLines(text, true).end()};
}

} // namespace sigmill
