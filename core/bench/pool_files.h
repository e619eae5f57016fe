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
};

/// Writes `count` records, repeating the pool as needed. They are formatted on all cores.
void writeSignatures(const Pool& pool, PoolFormat format, std::uint64_t count, const std::filesystem::path& file,
                     const std::stop_token& stop = {}, const ShareDone& progress = {});

/// Writes the verdicts of those records, one a line.
void writeExpected(const Pool& pool, std::uint64_t count, const std::filesystem::path& file,
                   const std::stop_token& stop = {});

/// Writes the public keys as a JWKS.
void writeKeys(const Pool& pool, const std::filesystem::path& file, const std::stop_token& stop = {});

} // namespace sigmill
