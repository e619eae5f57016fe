#pragma once

#include <cstdint>
#include <span>
#include <string>

namespace sigmill {

/// Bytes that are written once and read later. The first few megabytes are held in memory. From there on all go into a
/// file under `TMPDIR` that has no name, and so goes away with the process. Every failure is an Error.
class Spool {
public:
    Spool() = default;
    Spool(const Spool&) = delete;
    Spool& operator=(const Spool&) = delete;
    ~Spool();

    std::uint64_t size() const { return size_; }
    void append(std::span<const char> bytes);
    /// Fills all of `buffer`. Many threads may call it at once, while none appends.
    void readAt(std::uint64_t offset, std::span<char> buffer) const;

private:
    [[noreturn]] void fail() const;

    std::string memory_;
    std::string folder_;
    int descriptor_ = -1;
    std::uint64_t size_ = 0;
};

} // namespace sigmill
