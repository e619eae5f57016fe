#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace sigmill {

/// As `std::count`, which compilers leave at a byte a step under -O2.
inline std::uint64_t countOf(std::string_view text, char letter) {
    using Letters = std::int8_t __attribute__((vector_size(16)));
    constexpr std::size_t step = 4 * sizeof(Letters);
    constexpr std::size_t stepsBeforeOverflow = 31;
    const auto matchesAt = [&](std::size_t piece) {
        Letters letters;
        std::memcpy(&letters, &text[piece * sizeof letters], sizeof letters);
        return letters == static_cast<std::int8_t>(letter);
    };
    std::uint64_t count = 0;
    while (text.size() >= step) {
        Letters sums{};
        for (std::size_t steps = std::min(text.size() / step, stepsBeforeOverflow); steps > 0; --steps) {
            sums -= (matchesAt(0) + matchesAt(1)) + (matchesAt(2) + matchesAt(3));
            text.remove_prefix(step);
        }
        for (std::size_t lane = 0; lane < sizeof sums; ++lane)
            count += static_cast<std::uint8_t>(sums[lane]);
    }
    return count + static_cast<std::uint64_t>(std::ranges::count(text, letter));
}

} // namespace sigmill
