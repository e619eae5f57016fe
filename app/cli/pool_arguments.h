// What `generate` and `bench` have in common.
#pragma once

#include "base/note.h"
#include "bench/key_type.h"
#include "cli/arguments.h"

namespace sigmill::cli {

/// A pool's number of keys, as `--key-count` gives it.
inline std::optional<std::size_t> parseKeyCount(std::string_view text) {
    return text == "each" ? SIZE_MAX : parseNumber<std::size_t>(text, 1, SIZE_MAX);
}

/// A curve has only one scheme, so only RSA's can be chosen.
inline std::optional<Scheme> parseRsaScheme(std::string_view text) {
    const std::optional<Scheme> scheme = parseScheme(text);
    return scheme && familyOf(*scheme) == Family::Rsa ? scheme : std::nullopt;
}

inline UsageError onlyForRsa() {
    return UsageError(Note("--bits and --scheme apply only to --algorithm rsa. A curve has one size and one scheme."));
}

} // namespace sigmill::cli
