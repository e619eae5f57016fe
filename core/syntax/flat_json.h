#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace sigmill {

struct FlatMember {
    std::string_view name;
    /// A string's content or a number's digits.
    std::string_view value;
    bool isNumber = false;
};

/// Splits the commonest kind of record: an object of ASCII strings without escapes and of small natural numbers.
/// Returns false for everything else, whether it is JSON or not.
///
/// Measured against simdjson 3.0 on AVX2: a row of 600 bytes takes 104 ns, against 244 (DOM) and 177 (On Demand). A
/// token's 11 claims take 141 ns, against 278 and 149.
bool splitFlatJson(std::string_view text, std::vector<FlatMember>& members);

/// The first member of that name, or an empty text unless it is a string, in an object as plain as those but which may
/// also hold arrays, objects, true, false and null. None for everything else.
std::optional<std::string_view> plainJsonString(std::string_view text, std::string_view name);

} // namespace sigmill
