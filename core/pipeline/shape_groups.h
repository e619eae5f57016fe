#pragma once

#include "engines/engine.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace sigmill::pipeline {

/// Indices into a batch, sorted by their shape.
class ShapeGroups {
public:
    void add(const Batch& batch, std::uint32_t attempt) {
        const Shape shape = shapeOf(batch.key(batch[attempt]), batch[attempt].algorithm.scheme);
        if (!last_ || last_->first != shape)
            last_ = &*groups_.try_emplace(shape).first;
        last_->second.push_back(attempt);
    }

    /// Adds every attempt of the batch, if it can tell without looking at each that they have one shape.
    bool addUniform(const Batch& batch) {
        if (batch.algorithms().size() != 1)
            return false;
        const auto shape = [&](const KeyRef& key) { return shapeOf(*key, batch.algorithms().front().scheme); };
        const Shape first = shape(batch.keys().front());
        if (std::ranges::any_of(batch.keys(), [&](const KeyRef& key) { return shape(key) != first; }))
            return false;
        std::vector<std::uint32_t>& attempts = groups_[first];
        attempts.resize(batch.size());
        std::iota(attempts.begin(), attempts.end(), 0);
        return true;
    }

    /// Calls `use` with each shape and its attempts, and forgets them.
    template <typename Use>
    void drain(Use use) {
        for (auto& [shape, attempts] : groups_) {
            if (!attempts.empty())
                use(shape, std::span<const std::uint32_t>(attempts));
            attempts.clear();
        }
    }

private:
    using Groups = std::map<Shape, std::vector<std::uint32_t>>;
    Groups groups_;
    Groups::value_type* last_ = nullptr;
};

} // namespace sigmill::pipeline
