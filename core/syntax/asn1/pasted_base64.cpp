#include "syntax/asn1/pasted_base64.h"

#include "base/encoding.h"
#include "base/pem_lines.h"

#include <algorithm>
#include <cstring>

namespace sigmill {
namespace {

/// A line of the usual width is not searched. If that hides a line ending, the result is no base64.
void joinLines(std::string_view text, std::string& joined) {
    constexpr std::size_t usualWidth = 64;
    joined.resize(text.size());
    char* end = joined.data();
    while (!text.empty()) {
        if (text.size() > usualWidth && text[usualWidth] == '\n' && text[0] != '\n' && text[usualWidth - 1] != '\r') {
            std::memcpy(end, text.data(), usualWidth);
            end += usualWidth;
            text.remove_prefix(usualWidth + 1);
            continue;
        }
        const std::string_view line = text.substr(0, text.find('\n'));
        end += line.copy(end, line.size() - (line.ends_with('\r') ? 1 : 0));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
    }
    joined.resize(static_cast<std::size_t>(end - joined.data()));
}

} // namespace

bool fromPastedBase64(std::string_view text, Bytes& out) {
    if (fromPemLines(text, out))
        return true;
    thread_local std::string digits;
    joinLines(text, digits);
    if (fromBase64(digits, out))
        return true;

    constexpr std::string_view filler = " \t\r\n\\\"'\xc2\xa0";
    digits.clear();
    char previous = 0;
    for (const char c : text) {
        const bool isEscape = previous == '\\' && (c == 'n' || c == 'r' || c == 't');
        if (!isEscape && filler.find(c) == std::string_view::npos)
            digits += c;
        previous = c;
    }
    return fromBase64(digits, out);
}

} // namespace sigmill
