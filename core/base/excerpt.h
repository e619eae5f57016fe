#pragma once

#include <string>

namespace sigmill {

/// The start of a text from the input, to quote in a note. It is too short to hold a token.
inline std::string excerpt(std::string_view text, std::size_t longest = 64) {
    if (text.size() <= longest)
        return std::string(text);
    // Not within a UTF-8 sequence.
    while (longest > 0 && (text[longest] & 0xc0) == 0x80)
        --longest;
    return std::string(text.substr(0, longest)) + "...";
}

} // namespace sigmill
