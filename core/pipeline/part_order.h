#pragma once

#include "model/record.h"

#include <atomic>
#include <functional>
#include <map>

namespace sigmill::pipeline {

/// Puts the texts of chunks back in input order when several parts of the input are read side by side.
class PartOrder {
public:
    /// While it has none, only the first open part should be read. Any thread may ask.
    bool hasRoom() const { return heldBytes_ < mostHeldBytes; }

    /// Takes every chunk, by `sequence`, and writes all the text whose turn has come.
    void add(const Chunk& chunk, std::string_view text, const std::function<void(std::string_view)>& write) {
        for (auto part = held_.begin(); part != held_.end() && part->first <= chunk.firstOpenPart;
             part = held_.erase(part)) {
            write(part->second);
            heldBytes_ -= part->second.size();
        }
        if (chunk.part <= chunk.firstOpenPart) {
            write(text);
        } else if (!text.empty()) {
            held_.emplace(chunk.part, text);
            heldBytes_ += text.size();
        }
    }

private:
    /// About a million rows.
    static constexpr std::size_t mostHeldBytes = std::size_t{128} << 20;

    std::multimap<std::uint64_t, std::string> held_;
    std::atomic<std::size_t> heldBytes_ = 0;
};

} // namespace sigmill::pipeline
