// A pool as the files that `sigmill verify` reads. Each function replaces its file whole, and throws Error and Stopped.
#pragma once

#include "bench/pool.h"

#include <filesystem>

namespace sigmill {

enum class PoolFormat : std::uint8_t {
    Csv,
    JsonLines,
    /// Each record brings its key along, and needs no key file.
    JsonLinesWithKeys,
    /// Needs `PoolSpec::tokens`. A token's id is signed, so it repeats with the pool.
    Jwt,
    Pack,
    /// JSON lines, each with such a token.
    Log,
    /// Needs `PoolSpec::certificates`.
    Pem,
};

/// Writes `head`, what `line` appends for each number below `count`, and `tail`. `line` is called on all cores.
void writeNumberedText(const std::filesystem::path& path, std::string_view head, std::uint64_t count,
                       const std::function<void(std::uint64_t, std::string&)>& line, std::string_view tail,
                       const std::stop_token& stop, const ShareDone& progress = {});

/// Writes `count` records, repeating the pool as needed. They are formatted on all cores.
void writeSignatures(const Pool& pool, PoolFormat format, std::uint64_t count, const std::filesystem::path& file,
                     const std::stop_token& stop = {}, const ShareDone& progress = {});

/// Writes the public keys as a JWKS, with an issuer's certificate in `x5c`.
void writeKeys(const Pool& pool, const std::filesystem::path& file, const std::stop_token& stop = {});

} // namespace sigmill
