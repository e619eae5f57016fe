#pragma once

#include "base/name_table.h"

namespace sigmill {

/// Remembers what texts stand for. Finding a known text allocates nothing.
template <typename Value>
class StringCache {
public:
    /// Calls `make` the first time. The reference is valid until the next call.
    template <typename Make>
    const Value& get(std::string_view text, const Make& make) {
        if (const auto known = texts_.find(NameKind::Label, text))
            return values_[*known];
        values_.push_back(make());
        texts_.add(NameKind::Label, text);
        return values_.back();
    }

private:
    NameTable texts_;
    std::vector<Value> values_;
};

} // namespace sigmill
