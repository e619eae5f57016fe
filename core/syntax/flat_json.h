#pragma once

#include <string_view>
#include <vector>

namespace sigmill {

struct FlatMember {
    std::string_view name;
    /// A string's content or a number's digits.
    std::string_view value;
    bool isNumber = false;
};

/// Takes apart the commonest kind of record faster than JsonParser: an object of ASCII strings without escapes and
/// of small natural numbers. Returns false for everything else, whether it is JSON or not.
bool splitFlatJson(std::string_view text, std::vector<FlatMember>& members);

} // namespace sigmill
