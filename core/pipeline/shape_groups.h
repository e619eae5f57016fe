#pragma once

#include "engines/engine.h"

#include <map>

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
