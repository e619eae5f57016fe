#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace sigmill {

/// As `std::count`, which compilers leave at a byte a step under -O2.
inline std::uint64_t countOf(std::string_view text, char letter) {
    using Letters = std::int8_t __attribute__((vector_size(16)));
    constexpr std::size_t stepsBeforeOverflow = 127;
    std::uint64_t count = 0;
    while (text.size() >= sizeof(Letters)) {
        Letters sums{};
        for (std::size_t steps = std::min(text.size() / sizeof(Letters), stepsBeforeOverflow); steps > 0; --steps) {
            Letters letters;
            std::memcpy(&letters, text.data(), sizeof letters);
            sums -= letters == static_cast<std::int8_t>(letter);
            text.remove_prefix(sizeof letters);
        }
        for (std::size_t lane = 0; lane < sizeof sums; ++lane)
            count += static_cast<std::uint8_t>(sums[lane]);
    }
    return count + static_cast<std::uint64_t>(std::ranges::count(text, letter));
}

} // namespace sigmill
