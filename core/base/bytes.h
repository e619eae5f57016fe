#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

namespace sigmill {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;
using ByteSpan = std::span<std::uint8_t>;

inline ByteView asBytes(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view asText(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// Returns the end of the copy. GCC 12's `std::ranges::copy` takes constant bytes one at a time.
template <typename Byte>
Byte* copyBytes(ByteView from, Byte* to) {
    if (!from.empty())
        std::memcpy(to, from.data(), from.size());
    return to + from.size();
}

/// A big-endian number without its leading zero bytes.
inline ByteView withoutLeadingZeros(ByteView number) {
    while (!number.empty() && number.front() == 0)
        number = number.subspan(1);
    return number;
}

} // namespace sigmill
