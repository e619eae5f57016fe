// As much of X.690 as keys and certificates need: one-byte tags and definite lengths.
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
std::optional<DerHeader> derHeader(ByteView bytes);

/// Whether a file starts as a key or a certificate in DER does, and as no text can.
bool startsAsDer(std::string_view head);

/// Walks over consecutive elements without copying. Throws Error at anything unexpected.
class DerReader {
public:
    explicit DerReader(ByteView elements) : rest_(elements) {}

    bool atEnd() const { return rest_.empty(); }
    bool nextIs(DerTag tag) const { return !atEnd() && DerTag{rest_.front()} == tag; }

    DerElement take();
    DerElement take(DerTag tag);
    std::optional<DerElement> takeIf(DerTag tag);
    /// Takes an element and reads what is inside it.
    DerReader enter(DerTag tag = DerTag::Sequence) { return DerReader(take(tag).content); }
    /// Demands that nothing is left.
    void finish() const;

private:
    ByteView rest_;
};

[[noreturn]] void throwDamagedDer();

} // namespace sigmill
