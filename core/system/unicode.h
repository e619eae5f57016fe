// Not every system has iconv, and Sigmill needs only this of it.
#pragma once

#include <bit>
#include <optional>
#include <string>

namespace sigmill {

/// Takes the whole characters of `utf16`, and leaves one that is cut off. False at half of a surrogate pair.
bool appendAsUtf8(std::string_view& utf16, std::endian order, std::string& utf8);

/// None if the text is not UTF-8.
std::optional<std::u16string> toUtf16(std::string_view utf8);

} // namespace sigmill
