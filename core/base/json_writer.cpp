#include "base/json_writer.h"

#include "base/display.h"

#include <array>
#include <charconv>
#include <cmath>

namespace sigmill {

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    out_ += ':';
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::value(std::string_view text) {
    literal("\"");
    std::string repaired;
    for (const char character : asUtf8(text, repaired)) {
        const auto code = static_cast<unsigned char>(character);
        if (character == '"' || character == '\\') {
            out_ += {'\\', character};
        } else if (code < 0x20 || code == 0x7f) {
            constexpr std::string_view digits = "0123456789abcdef";
            out_ += {'\\', 'u', '0', '0', digits[code / 16], digits[code % 16]};
        } else {
            out_ += character;
        }
    }
    out_ += '"';
    return *this;
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number))
        return null();
    std::array<char, 32> digits{};
    return literal({digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr});
}

JsonWriter& JsonWriter::open(char bracket) {
    literal({&bracket, 1});
    needsComma_ = false;
    return *this;
}

JsonWriter& JsonWriter::close(char bracket) {
    out_ += bracket;
    needsComma_ = true;
    return *this;
}

JsonWriter& JsonWriter::literal(std::string_view text) {
    if (needsComma_)
        out_ += ',';
    out_ += text;
    needsComma_ = true;
    return *this;
}

} // namespace sigmill
