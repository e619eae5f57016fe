// A log's signed tree head: C2SP's tlog-checkpoint, without extension lines, as static-ct-api demands.
#pragma once

#include "input/findings.h"
#include "keys/key_set.h"

namespace sigmill {

struct Checkpoint {
    struct Signature {
        std::string name;
        Bytes bytes;
    };

    std::string origin;
    std::uint64_t size = 0;
    Bytes root;
    /// The log's, and those of any witnesses.
    std::vector<Signature> signatures;
};

/// None unless the text has that form.
std::optional<Checkpoint> parseCheckpoint(std::string_view text);
/// That of a log's folder.
std::optional<Checkpoint> readCheckpoint(const std::filesystem::path& log);

/// The loaded keys that may be a log's, which has no certificate.
std::vector<Candidate> logKeysOf(const ReadOptions& options);

/// Adds the record of the log's signature or, if no key is loaded that may be a log's, only a remark. Throws Error.
void addCheckpoint(std::string_view text, const std::string& file, RecordBuilder& records, Findings& findings);

} // namespace sigmill
