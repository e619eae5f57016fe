#pragma once

#include <functional>
#include <type_traits>
#include <vector>

namespace sigmill::gui {

/// What `make`, a function or a member, gives for each element of the range.
auto mapped(const auto& range, const auto& make) {
    std::vector<std::decay_t<decltype(std::invoke(make, *std::begin(range)))>> all;
    all.reserve(static_cast<std::size_t>(std::size(range)));
    for (const auto& element : range)
        all.push_back(std::invoke(make, element));
    return all;
}

} // namespace sigmill::gui
