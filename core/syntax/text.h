#pragma once

#include "files/source.h"

namespace sigmill {

/// Without the spaces, tabs and line endings around it.
inline std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char letter) {
        return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n';
    };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

/// A line, trimmed and without the byte-order mark that it has where files were joined.
inline std::string_view lineContent(std::string_view line) {
    return trimmed(line.substr(line.starts_with(utf8Mark) ? utf8Mark.size() : 0));
}

} // namespace sigmill
