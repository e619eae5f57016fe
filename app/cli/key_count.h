#pragma once

#include "cli/arguments.h"

namespace sigmill::cli {

/// A pool's number of keys, as `--key-count` gives it.
inline std::optional<std::size_t> parseKeyCount(std::string_view text) {
    return text == "each" ? SIZE_MAX : parseNumber<std::size_t>(text, 1, SIZE_MAX);
}

} // namespace sigmill::cli
