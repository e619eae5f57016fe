#pragma once

#include "cli/command.h"
#include "input/input.h"

namespace sigmill::cli {

/// What `verify` and `pack` read, and how.
struct InputArguments {
    std::vector<std::filesystem::path> paths;
    std::vector<std::filesystem::path> keyPaths;
    ReadOptions options;
    /// If set, gets the hashes of the key files as they are loaded.
    std::shared_ptr<FileDigests> keyDigests;

    void declare(Arguments& arguments);
    /// Loads the keys into `options`, names those that are passed over, and opens the input.
    std::unique_ptr<Input> open(const Context& context);
    /// Throws UsageError if writing to `output` would destroy a file that is read.
    void protectFrom(const std::filesystem::path& output) const;

private:
    decltype(ReadOptions::families) families_;
};

} // namespace sigmill::cli
