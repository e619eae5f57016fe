// Values as bytes and back, for the same version of this program: in its cache, or in another of its processes. JSON
// would not do, since paths, messages and compilers' logs need not be UTF-8.
#pragma once

#include "base/byte_cursor.h"

#include <tuple>

namespace sigmill {

/// A struct that owns memory is packed by way of such a function beside it.
inline auto membersOf(Note& note) {
    return std::tie(note.pattern, note.values, note.tags);
}

/// Each value is a text, is trivially copyable, has `membersOf`, or is a vector or a map of such values.
std::string packed(const auto&... values) {
    std::string out;
    const auto put = [&out]<typename Value>(const Value& value) {
        if constexpr (std::convertible_to<const Value&, std::string_view>) {
            putText(out, value);
        } else if constexpr (std::is_trivially_copyable_v<Value>) {
            putValue(out, value);
        } else if constexpr (requires { value.second; }) {
            out += packed(value.first, value.second);
        } else if constexpr (requires { value.size(); }) {
            putValue(out, value.size());
            for (const auto& element : value)
                out += packed(element);
        } else {
            out += std::apply([](auto&... parts) { return packed(parts...); }, membersOf(const_cast<Value&>(value)));
        }
    };
    (put(values), ...);
    return out;
}

/// Takes them back in the same order. Throws Error past the end.
void unpackInto(ByteCursor& in, auto&... values) {
    const auto take = [&in]<typename Value>(Value& value) {
        if constexpr (std::convertible_to<Value, std::string_view>) {
            value = in.text();
        } else if constexpr (std::is_trivially_copyable_v<Value>) {
            value = in.value<Value>();
        } else if constexpr (requires { value.size(); }) {
            value.clear();
            for (auto count = in.value<std::size_t>(); count > 0; --count)
                if constexpr (requires { typename Value::mapped_type; })
                    unpackInto(in, value[std::string(in.text())]);
                else
                    unpackInto(in, value.emplace_back());
        } else {
            std::apply([&in](auto&... parts) { unpackInto(in, parts...); }, membersOf(value));
        }
    };
    (take(values), ...);
}

template <typename Value>
Value unpacked(ByteCursor& in) {
    Value value{};
    unpackInto(in, value);
    return value;
}

} // namespace sigmill
