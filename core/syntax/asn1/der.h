// As much of X.690 as keys, certificates and CMS need: one-byte tags, and for CMS also indefinite lengths.
#pragma once

#include "base/bytes.h"

#include <optional>

namespace sigmill {

enum class DerTag : std::uint8_t {
    Boolean = 0x01,
    Integer = 0x02,
    BitString = 0x03,
    OctetString = 0x04,
    Null = 0x05,
    Oid = 0x06,
    Utf8String = 0x0c,
    PrintableString = 0x13,
    T61String = 0x14,
    Ia5String = 0x16,
    UtcTime = 0x17,
    GeneralizedTime = 0x18,
    VisibleString = 0x1a,
    UniversalString = 0x1c,
    BmpString = 0x1e,
    /// BER's string in pieces.
    ConstructedOctetString = 0x24,
    Sequence = 0x30,
    Set = 0x31,
    Implicit0 = 0x80,
    Implicit1,
    Implicit2,
    Explicit0 = 0xa0,
    Explicit1,
    Explicit2,
    Explicit3,
};

struct DerElement {
    DerTag tag = DerTag::Null;
    ByteView content;
    /// With its tag and length.
    ByteView whole;
};

struct DerHeader {
    std::size_t size = 0;
    std::size_t contentSize = 0;
    static constexpr std::size_t maxSize = 6;
};

/// The header that `bytes` starts with. The content need not follow.
[[gnu::always_inline]] inline std::optional<DerHeader> derHeader(ByteView bytes) {
    constexpr std::uint8_t longTag = 0x1f;
    if (bytes.size() < 2 || (bytes[0] & longTag) == longTag)
        return std::nullopt;
    if (bytes[1] < 0x80)
        return DerHeader{2, bytes[1]};
    DerHeader header{2 + (bytes[1] & 0x7fU), 0};
    if (header.size == 2 || header.size > DerHeader::maxSize || header.size > bytes.size())
        return std::nullopt;
    for (const std::uint8_t byte : bytes.subspan(2, header.size - 2))
        header.contentSize = header.contentSize << 8 | byte;
    return header;
}

/// The content of the element that `bytes` starts with, if it has that tag. Otherwise empty.
inline ByteView contentIfTagged(ByteView bytes, DerTag tag) {
    const auto header = derHeader(bytes);
    if (!header || DerTag{bytes[0]} != tag || header->contentSize > bytes.size() - header->size)
        return {};
    return bytes.subspan(header->size, header->contentSize);
}

/// Whether `bytes` starts with a constructed element of indefinite length.
inline bool isIndefinite(ByteView bytes) {
    return bytes.size() >= 2 && (bytes[0] & 0x20) != 0 && bytes[1] == 0x80;
}

/// The size of such an element with its end mark. None if it is damaged or goes on past `bytes`.
std::optional<std::size_t> indefiniteSize(ByteView bytes);

/// Whether the content of an OBJECT IDENTIFIER is whole and has no padding (X.690, 8.19.2).
bool isSoundOid(ByteView oid);

/// Whether the content of an INTEGER is there and has no padding (X.690, 8.3.2).
inline bool isSoundInteger(ByteView number) {
    return number.size() == 1 || (number.size() > 1 && number[0] != (number[1] < 0x80 ? 0x00 : 0xff));
}

/// Whether a file starts as a key, a certificate or CMS in binary does, and as no text can.
bool startsAsDer(std::string_view head);

/// Walks over consecutive elements without copying. Throws Error at anything unexpected.
class DerReader {
public:
    enum class Rules : std::uint8_t { Der, Ber };

    explicit DerReader(ByteView elements, Rules rules = Rules::Der) : rest_(elements), rules_(rules) {}

    bool atEnd() const { return rest_.empty(); }
    bool nextIs(DerTag tag) const { return !atEnd() && DerTag{rest_.front()} == tag; }

    DerElement take();
    DerElement take(DerTag tag);
    std::optional<DerElement> takeIf(DerTag tag);
    /// Takes an element and reads what is inside it.
    [[gnu::always_inline]] DerReader enter(DerTag tag = DerTag::Sequence) {
        return DerReader(take(tag).content, rules_);
    }
    /// Demands that nothing is left.
    void finish() const;

private:
    DerElement takeIndefinite();

    ByteView rest_;
    Rules rules_;
};

[[noreturn]] void throwDamagedDer();

[[gnu::always_inline]] inline DerElement DerReader::take() {
    const auto header = derHeader(rest_);
    if (!header || header->contentSize > rest_.size() - header->size)
        return takeIndefinite();
    const ByteView whole = rest_.first(header->size + header->contentSize);
    rest_ = rest_.subspan(whole.size());
    return {DerTag{whole[0]}, whole.subspan(header->size), whole};
}

[[gnu::always_inline]] inline DerElement DerReader::take(DerTag tag) {
    if (!nextIs(tag))
        throwDamagedDer();
    return take();
}

[[gnu::always_inline]] inline std::optional<DerElement> DerReader::takeIf(DerTag tag) {
    return nextIs(tag) ? std::optional(take()) : std::nullopt;
}

} // namespace sigmill
