// All that is known of a run besides its records: when and where it ran, on what, and how it ended.
#pragma once

#include "output/rate_history.h"
#include "output/run_options.h"
#include "output/summary.h"

namespace sigmill {

struct RunFile {
    std::filesystem::path path;
    std::uint64_t bytes = 0;
    /// In Unix nanoseconds, before it was read. 0 for a pipe.
    std::int64_t modified = 0;
    /// In hex, of the bytes that were read. Empty if that was not taken.
    std::string sha256;
};

struct RunKey {
    std::string name;
    /// "RSA-2048", "P-256".
    std::string kind;
    std::string fingerprint;
};

struct RunFacts {
    static constexpr std::size_t maxKeys = 1000;

    /// Of its start, in RFC 3339 and UTC.
    std::string date;
    std::string host;
    std::string processor;
    std::string system;
    std::string version;
    std::string openSslVersion;
    /// What relative paths are relative to.
    std::filesystem::path folder;
    /// As they were given.
    std::vector<std::filesystem::path> signaturePaths;
    std::vector<std::filesystem::path> keyPaths;
    RunOptions options;
    std::vector<RunFile> inputs;
    /// Of a share: what `digestOfInput` gave, after any `RunSpec::keysDigest` and a colon.
    std::string inputDigest;
    /// How many shares were merged into it, or 0.
    std::uint64_t shares = 0;
    std::vector<RunFile> keyFiles;
    /// Of the loaded keys, the busiest and then the first.
    std::vector<RunKey> keys;
    std::uint64_t keyCount = 0;
    Summary summary;
    std::vector<RateSample> samples;
};

/// What is known when `input` is open and its job has not begun.
RunFacts factsAtStart(const Input& input, std::vector<std::filesystem::path> signaturePaths,
                      std::vector<std::filesystem::path> keyPaths);
/// Adds the keys and the hashes that reading took, once it has its summary. A stop makes the run `interrupted`.
void addFactsAtEnd(RunFacts& run, const ReadOptions& reading, const FileDigests& keyDigests,
                   const std::stop_token& stop = {});

/// Whether the inputs are files so small that hashing them does not slow a run.
bool isQuickToHash(const std::vector<std::filesystem::path>& paths);

/// Throws Error unless every input and key file has the size and the time that it had, or else the same SHA-256.
void requireUnchanged(const RunFacts& run, const std::stop_token& stop);

} // namespace sigmill
