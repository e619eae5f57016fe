#pragma once

#include "base/bytes.h"
#include "base/note.h"

#include <cstring>

namespace sigmill {

/// Of up to eight bytes.
inline std::uint64_t bigEndianNumber(ByteView bytes) {
    std::uint64_t value = 0;
    for (const std::uint8_t byte : bytes)
        value = value << 8 | byte;
    return value;
}

/// Takes the fields of a binary format one after another. Throws Error past the end.
class ByteCursor {
public:
    explicit ByteCursor(ByteView bytes) : rest_(bytes) {}

    ByteView rest() const { return rest_; }

    ByteView take(std::size_t size) {
        if (size > rest_.size())
            throwCutShort();
        const ByteView taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    /// A big-endian number of up to four bytes.
    std::uint32_t number(std::size_t size) { return static_cast<std::uint32_t>(bigEndianNumber(take(size))); }

    /// What `putValue` and `putText` wrote.
    template <typename Value>
    Value value() {
        Value value{};
        std::memcpy(static_cast<void*>(&value), take(sizeof value).data(), sizeof value);
        return value;
    }
    std::string_view text() { return asText(take(value<std::uint32_t>())); }

private:
    [[noreturn, gnu::noinline]] static void throwCutShort() {
        throw Error(Note(PHRASE("core", "The key is cut short.")));
    }

    ByteView rest_;
};

/// Appends a value as it lies in memory.
void putValue(std::string& out, const auto& value) {
    out.append(reinterpret_cast<const char*>(&value), sizeof value);
}

/// Appends a text after its length.
inline void putText(std::string& out, std::string_view text) {
    putValue(out, static_cast<std::uint32_t>(text.size()));
    out += text;
}

} // namespace sigmill
