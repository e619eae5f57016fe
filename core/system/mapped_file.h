#pragma once

#include "base/bytes.h"
#include "base/loan.h"

#include <atomic>
#include <filesystem>
#include <memory>

namespace sigmill {

/// Lends pieces of a regular file straight from the system's cache, which costs half of what reading them does.
/// Thread-safe.
///
/// Unlike a copy, a piece changes if the file is written to, and turns into zeros where the file is cut off. The first
/// loan installs a handler for SIGBUS to that end, which passes on every signal that is not about a piece.
class MappedFile {
public:
    static constexpr std::size_t largestPiece = std::size_t{256} << 20;

    /// `changed` is set when a loan ends, if the file is no longer what it was when it was opened here.
    MappedFile(const std::filesystem::path& path, std::shared_ptr<std::atomic<bool>> changed);

    /// 0 if it could not be opened.
    std::uint64_t size() const;
    /// The loan may outlive this. It has no bytes if the piece has to be read instead.
    Loan lend(std::uint64_t offset, std::size_t size) const;

private:
    struct State;
    std::shared_ptr<State> state_;
};

} // namespace sigmill
