#pragma once

#include "files/text_window.h"

#include <functional>

namespace sigmill {

/// Cuts JSON text into values that are small enough to parse, so that a set of any number of keys streams.
/// `take` gets each object of an outermost array or of an outermost object's `keys`, and then that outermost value with
/// an empty list in place of those objects. Several outermost values may follow each other, as in JSON Lines.
/// Only brackets and quotes are looked at: what is wrong with the rest shows when the pieces are parsed.
struct JsonPiece {
    std::string_view text;
    std::uint64_t line = 0;
    bool isOutermost = false;
};
void splitJson(TextWindow& text, const std::function<void(const JsonPiece&)>& take);

} // namespace sigmill
