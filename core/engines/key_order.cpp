#include "engines/key_order.h"

#include <algorithm>

namespace sigmill {

std::vector<std::uint32_t> placesByKey(const Work& work) {
    // The exponent, then the key above the place.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> order(work.attempts.size());
    for (std::size_t place = 0; place < order.size(); ++place) {
        const Attempt& attempt = work.batch[work.attempts[place]];
        order[place] = {work.batch.key(attempt).shortExponent(), std::uint64_t{attempt.key} << 32 | place};
    }
    if (!std::ranges::is_sorted(order))
        std::ranges::sort(order);
    std::vector<std::uint32_t> places(order.size());
    std::ranges::transform(order, places.begin(),
                           [](const auto& entry) { return static_cast<std::uint32_t>(entry.second); });
    return places;
}

} // namespace sigmill
