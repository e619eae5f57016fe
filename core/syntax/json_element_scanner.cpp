#include "syntax/json_element_scanner.h"

#include "base/byte_count.h"
#include "syntax/text.h"

namespace sigmill {

void JsonElementScanner::scan(std::string_view text, std::size_t from, std::vector<Element>& done) {
    // Lines are counted in stretches, as far as `from`.
    for (std::size_t at = from; at < text.size();) {
        if (inString_) {
            at = skipString(text, at);
            continue;
        }
        const char letter = text[at++];
        if (inElement_ && depth_ == 0 && (letter == ',' || letter == ']' || letter == '\n'))
            close(at - 1, done);
        if (!inElement_) {
            if (!opens(letter))
                continue;
            line_ += countOf(text.substr(from, at - from), '\n');
            from = at;
            open_ = {.begin = at - 1, .line = line_};
            inElement_ = true;
        }
        if (letter == '"')
            inString_ = true;
        else if (letter == '{' || letter == '[')
            ++depth_;
        else if ((letter == '}' || letter == ']') && depth_ > 0 && --depth_ == 0)
            close(at, done);
    }
    line_ += countOf(text.substr(from), '\n');
}

bool JsonElementScanner::opens(char letter) {
    if (letter == (inArray_ ? ']' : '[')) {
        inArray_ = !inArray_;
        return false;
    }
    return letter != ',' && !trimmed({&letter, 1}).empty();
}

/// Goes past the next quote, or to the end of the text.
std::size_t JsonElementScanner::skipString(std::string_view text, std::size_t at) {
    const std::size_t quote = std::min(text.find('"', at), text.size());
    std::size_t plain = quote;
    while (plain > at && text[plain - 1] == '\\')
        --plain;
    const bool isEscaped = ((quote - plain) % 2 == 1) != (plain == at && escaped_);
    escaped_ = quote == text.size() && isEscaped;
    inString_ = quote == text.size() || isEscaped;
    return quote + 1;
}

void JsonElementScanner::close(std::size_t end, std::vector<Element>& done) {
    done.push_back({open_.begin, end, open_.line});
    inElement_ = false;
}

} // namespace sigmill
