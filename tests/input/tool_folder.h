#pragma once

#include "input/reading.h"
#include "keys/load_keys.h"

#include <QStringList>

namespace sigmill::test {

/// A temporary folder in which real tools make keys and signatures.
class ToolFolder : public streams::Folder {
public:
    /// Runs a bash script in the folder and returns what it prints. Throws if a command fails.
    /// The script can call `hex`, `bytes` and `base64url`, which recode their standard input.
    std::string run(const QString& script) const;

    std::shared_ptr<const KeySet> load(const QString& names) const;
    /// Verifies the files with those names, separated by spaces, with the keys in the files `keys`.
    streams::Outcome verify(const QString& names, const QString& keys = {}, ReadOptions options = {}) const;
};

/// Such as "mismatch 1, valid 3".
QString tallyOf(const streams::Outcome& outcome);

} // namespace sigmill::test
