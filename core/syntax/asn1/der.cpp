#include "syntax/asn1/der.h"

#include "base/note.h"

namespace sigmill {

std::optional<DerHeader> derHeader(ByteView bytes) {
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

bool startsAsDer(std::string_view head) {
    const ByteView bytes = asBytes(head);
    const auto outer = derHeader(bytes);
    if (!outer || DerTag{bytes[0]} != DerTag::Sequence || bytes.size() < outer->size + 3)
        return false;
    // The tag of a sequence is also the digit 0, so a short one must show a tag that is no character.
    const ByteView inner = bytes.subspan(outer->size);
    if (DerTag{inner[0]} == DerTag::Sequence)
        return outer->size > 2 || DerTag{inner[2]} == DerTag::Oid;
    return DerTag{inner[0]} == DerTag::Integer || DerTag{inner[0]} == DerTag::Oid;
}

DerElement DerReader::take() {
    const auto header = derHeader(rest_);
    if (!header || header->contentSize > rest_.size() - header->size)
        throwDamagedDer();
    const ByteView whole = rest_.first(header->size + header->contentSize);
    rest_ = rest_.subspan(whole.size());
    return {DerTag{whole[0]}, whole.subspan(header->size), whole};
}

DerElement DerReader::take(DerTag tag) {
    if (!nextIs(tag))
        throwDamagedDer();
    return take();
}

std::optional<DerElement> DerReader::takeIf(DerTag tag) {
    return nextIs(tag) ? std::optional(take()) : std::nullopt;
}

void DerReader::finish() const {
    if (!atEnd())
        throwDamagedDer();
}

void throwDamagedDer() {
    throw Error(Note(PHRASE("core", "The DER data is damaged, or is no key, certificate, CRL or request.")));
}

} // namespace sigmill
