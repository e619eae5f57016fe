// What the definitions of fields share.
#pragma once

#include "syntax/dns/field.h"

namespace sigmill::dns {

struct Mnemonic {
    std::string_view word;
    std::uint16_t value;
};

/// A number of `size` bytes, which may go by one of these names.
inline void putNamedNumber(DataText& text, std::size_t size, std::initializer_list<Mnemonic> mnemonics) {
    const std::string_view word = text.word();
    if (const auto number = numberOf(word, (1U << 8 * size) - 1))
        return text.put(*number, size);
    const auto* found = std::ranges::find_if(mnemonics, [&](const Mnemonic& one) { return sameWord(one.word, word); });
    text.require(found != mnemonics.end());
    text.put(found->value, size);
}

inline void readRestBase64(DataText& text) {
    text.putBase64(text.joinedRest());
}

template <std::size_t size>
void checkSize(DataWire& wire) {
    wire.take(size);
}

inline void checkAnything(DataWire& wire) {
    wire.takeRest();
}

inline void checkSomething(DataWire& wire) {
    DataWire::require(!wire.takeRest().empty());
}

} // namespace sigmill::dns
