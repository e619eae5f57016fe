#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sigmill {

struct FlatMember {
    enum class Type : std::uint8_t { String, Number, Other };

    std::string_view name;
    /// A string's content or a number's digits.
    std::string_view value;
    Type type = Type::String;
};

/// Splits the commonest kind of record: an object of ASCII strings without `\u` and of small natural numbers. Returns
/// false for everything else, whether it is JSON or not. Strings with escapes point into `unescaped`.
///
/// Measured against simdjson 3.0: a row with 72 escapes becomes a record in 570 ns, against 830.
bool splitFlatJson(std::string_view text, std::vector<FlatMember>& members, std::string& unescaped);

/// The same for an object without any escape, but which may also hold arrays, objects, true, false and null. Such a
/// member has no value.
bool splitPlainJson(std::string_view text, std::vector<FlatMember>& members);

} // namespace sigmill
