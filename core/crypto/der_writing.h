// Written here because OpenSSL 3.0's encoder takes hundreds of microseconds, and some inputs bring a key a record.
#pragma once

#include "base/bytes.h"

#include <array>

namespace sigmill {

/// A DER element of less than 64 KiB whose content is `first` and then `second`.
inline Bytes derElement(std::uint8_t tag, ByteView first, ByteView second = {}) {
    const std::size_t size = first.size() + second.size();
    Bytes element;
    element.reserve(size + 4);
    element.push_back(tag);
    if (size >= 0x80)
        element.push_back(size >= 0x100 ? 0x82 : 0x81);
    if (size >= 0x100)
        element.push_back(static_cast<std::uint8_t>(size >> 8));
    element.push_back(static_cast<std::uint8_t>(size));
    element.insert(element.end(), first.begin(), first.end());
    element.insert(element.end(), second.begin(), second.end());
    return element;
}

/// For a big-endian number that is not negative.
inline Bytes derInteger(ByteView number) {
    static constexpr std::array<std::uint8_t, 1> zero{};
    number = withoutLeadingZeros(number);
    return derElement(0x02, ByteView(zero).first(number.empty() ? 1 : number.front() >> 7), number);
}

} // namespace sigmill
