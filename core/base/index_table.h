#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace sigmill {

/// A hash table of indices into somebody else's array: 8 bytes a slot, and no allocation an entry.
class IndexTable {
public:
    /// The index stored under `hash` that `matches` accepts.
    template <typename Matches>
    [[gnu::always_inline]] std::optional<std::uint32_t> find(std::size_t hash, const Matches& matches) const {
        const auto tag = static_cast<std::uint32_t>(hash);
        for (std::size_t at = tag & mask(); slots_[at].index != vacant; at = (at + 1) & mask())
            if (slots_[at].tag == tag && matches(slots_[at].index))
                return slots_[at].index;
        return std::nullopt;
    }

    void insert(std::size_t hash, std::uint32_t index) {
        if (++count_ * 4 > slots_.size() * 3)
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(slots_.size() * 2)))
                if (slot.index != vacant)
                    place(slot);
        place({static_cast<std::uint32_t>(hash), index});
    }

    /// Keeps the memory.
    void clear() {
        std::ranges::fill(slots_, Slot());
        count_ = 0;
    }

private:
    static constexpr std::uint32_t vacant = UINT32_MAX;
    struct Slot {
        std::uint32_t tag = 0;
        std::uint32_t index = vacant;
    };

    std::size_t mask() const { return slots_.size() - 1; }

    void place(Slot slot) {
        std::size_t at = slot.tag & mask();
        while (slots_[at].index != vacant)
            at = (at + 1) & mask();
        slots_[at] = slot;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(8);
    std::size_t count_ = 0;
};

} // namespace sigmill
