#pragma once

#include "base/bytes.h"
#include "base/note.h"

namespace sigmill {

/// Takes the fields of a binary key one after another. Throws Error past the end.
class ByteCursor {
public:
    explicit ByteCursor(ByteView bytes) : rest_(bytes) {}

    ByteView rest() const { return rest_; }

    ByteView take(std::size_t size) {
        if (size > rest_.size())
            throw Error(Note(PHRASE("core", "The key is cut short.")));
        const ByteView taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    /// A big-endian number of up to four bytes.
    std::uint32_t number(std::size_t size) {
        std::uint32_t value = 0;
        for (const std::uint8_t byte : take(size))
            value = value << 8 | byte;
        return value;
    }

private:
    ByteView rest_;
};

} // namespace sigmill
