#pragma once

#include "system/pages.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace sigmill {

/// A piece of a chunk's `text`, or of its batch's.
struct TextRange {
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
};

/// The text that a chunk's records point into. Where most of a block gets kept, the next one is read straight into it.
class KeptText {
public:
    /// Room to read the chunk's block into. Empty if little of the last block was kept, or if it has text already.
    std::span<char> lend(std::size_t size);

    /// Copies the piece, unless it lies in the text already. None if there is no room. Views of the text stay valid.
    std::optional<TextRange> keep(std::string_view piece) {
        // A piece that lies before the text wraps round to a large offset.
        std::size_t offset =
            reinterpret_cast<std::uintptr_t>(piece.data()) - reinterpret_cast<std::uintptr_t>(room_.data());
        if (offset >= size_) [[unlikely]] {
            if (!copyIn(piece))
                return std::nullopt;
            offset = size_ - piece.size();
        }
        if (offset < use_.lent && offset >= use_.reached) {
            use_.keptInPlace += piece.size();
            use_.reached = offset + piece.size();
        }
        return TextRange{static_cast<std::uint32_t>(offset), static_cast<std::uint32_t>(piece.size())};
    }

    std::string_view view(TextRange range) const { return {room_.data() + range.offset, range.size}; }
    /// Starts to fetch a piece, which may have left the cache since it was read.
    [[gnu::always_inline]] void prefetch(TextRange range) const {
        for (std::size_t at = 0; at < range.size; at += 64)
            __builtin_prefetch(room_.data() + range.offset + at);
    }
    std::size_t size() const { return size_; }
    /// Null before the first text.
    const std::shared_ptr<const Pages>& pages() const { return pages_; }

    /// Keeps the memory for the next use.
    void clear();

private:
    /// What one chunk did with it, in bytes.
    struct Use {
        std::size_t block = 0;
        std::size_t lent = 0;
        std::size_t keptInPlace = 0;
        std::size_t copied = 0;
        /// The end of what `keptInPlace` counts, so that a token's parts do not count again.
        std::size_t reached = 0;
    };

    /// Appends it, if there is room.
    bool copyIn(std::string_view piece);
    void grow(std::size_t capacity);

    std::shared_ptr<const Pages> pages_;
    std::vector<std::shared_ptr<const Pages>> outgrown_;
    std::span<char> room_;
    std::size_t size_ = 0;
    Use use_;
    Use lastUse_;
};

} // namespace sigmill
