#pragma once

#include "model/record.h"

#include <atomic>
#include <map>

namespace sigmill::pipeline {

/// Files are read side by side, and what comes of later ones waits here for the turn of its `Chunk::part`. A `Piece`
/// says its bytes with `size`.
template <typename Piece>
class HeldParts {
public:
    /// While it has none, only the first open part should be read. Any thread may ask.
    bool hasRoom() const { return bytes_ < mostBytes; }

    /// Hands over the pieces that come before a released chunk, and says whether the chunk itself is due.
    bool releaseBefore(const Chunk& chunk, const auto& take) {
        for (auto next = held_.begin(); next != held_.end() && next->first <= chunk.firstOpenPart;
             next = held_.erase(next)) {
            bytes_ -= next->second.size();
            take(next->second);
        }
        return chunk.part <= chunk.firstOpenPart;
    }

    void hold(const Chunk& chunk, Piece piece) {
        if (const std::size_t bytes = piece.size(); bytes > 0) {
            bytes_ += bytes;
            held_.emplace(chunk.part, std::move(piece));
        }
    }

private:
    /// About a million rows.
    static constexpr std::size_t mostBytes = std::size_t{128} << 20;

    std::multimap<std::uint64_t, Piece> held_;
    std::atomic<std::size_t> bytes_ = 0;
};

} // namespace sigmill::pipeline
