#include "base/json_writer.h"

#include <fmt/format.h>

namespace sigmill {

std::string JsonWriter::takeLine() {
    std::string line;
    for (const char character : take()) {
        const auto code = static_cast<unsigned char>(character);
        const bool isC1 = code >= 0x80 && code < 0xa0 && line.ends_with('\xc2');
        if (isC1)
            line.pop_back();
        line += isC1 || code == 0x7f ? fmt::format("\\u{:04x}", code) : std::string(1, character);
    }
    return line + '\n';
}

} // namespace sigmill
