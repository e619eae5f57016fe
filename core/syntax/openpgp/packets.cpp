#include "syntax/openpgp/packets.h"

#include "syntax/asn1/identifiers.h"
#include "syntax/asn1/other_algorithm.h"

#include <fmt/ranges.h>

namespace sigmill::openpgp {
namespace {

struct BodyLength {
    std::size_t bytes = 0;
    /// Another length and more of the body follow.
    bool isPartial = false;
};

/// 4.2.1.
BodyLength takeLength(ByteCursor& in) {
    const std::uint32_t first = in.number(1);
    if (first < 192)
        return {first};
    if (first < 224)
        return {((first - 192) << 8) + in.number(1) + 192};
    return first == 255 ? BodyLength{in.number(4)} : BodyLength{std::size_t{1} << (first & 0x1f), true};
}

std::pair<Tag, BodyLength> takeHeader(ByteCursor& in) {
    const std::uint32_t first = in.number(1);
    if (first < 0x80)
        throwDamaged();
    if ((first & 0x40) != 0)
        return {static_cast<Tag>(first & 0x3f), takeLength(in)};
    // 4.2.2: in the legacy format, the last kind of length means all the rest.
    const std::uint32_t kind = first & 3;
    return {static_cast<Tag>(first >> 2 & 0xf), {kind == 3 ? in.rest().size() : in.number(1U << kind)}};
}

/// 9.2.
constexpr std::string_view legacyEd25519Oid = "\x2b\x06\x01\x04\x01\xda\x47\x0f\x01";

} // namespace

void throwDamaged() {
    throw Error(Note(PHRASE("core", "The OpenPGP data is damaged or cut short.")));
}

Packet takePacket(ByteView& rest) try {
    ByteCursor in(rest);
    auto [tag, length] = takeHeader(in);
    Packet packet{tag};
    for (;; length = takeLength(in)) {
        const ByteView part = in.take(length.bytes);
        packet.body.insert(packet.body.end(), part.begin(), part.end());
        if (!length.isPartial)
            break;
    }
    rest = in.rest();
    return packet;
} catch (const Error&) {
    throwDamaged();
}

PacketStart startOf(ByteView head) {
    constexpr std::size_t longestHeader = 6;
    if (head.size() <= longestHeader || head.front() < 0x80)
        return {};
    ByteCursor in(head);
    const Tag tag = takeHeader(in).first;
    return {tag, in.rest().front(), in.rest().subspan(1)};
}

ByteView takeNumber(ByteCursor& fields) {
    return fields.take((fields.number(2) + 7) / 8);
}

Scheme schemeOf(unsigned algorithm) {
    if (algorithm == 1 || algorithm == 3)
        return Scheme::Pkcs1;
    if (algorithm == 19)
        return Scheme::Ecdsa;
    if (algorithm == 22)
        return Scheme::Eddsa;
    throwOtherKey(algorithm == 17 ? "DSA" : "OpenPGP " + std::to_string(algorithm));
}

KeyPacket::KeyPacket(ByteView body) {
    if (body.size() > UINT16_MAX)
        throwDamaged();
    ByteCursor fields(body);
    if (const std::uint32_t version = fields.number(1); version != 4)
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This is OpenPGP of version %1, and Sigmill reads version 4."), version));
    created = fields.number(4);
    framed.resize(3 + body.size());
    framed[0] = 0x99;
    framed[1] = static_cast<std::uint8_t>(body.size() >> 8);
    framed[2] = static_cast<std::uint8_t>(body.size());
    copyBytes(body, &framed[3]);
    fingerprint = asText(digestOf(Hash::Sha1, framed).view());
}

KeyRef KeyPacket::numbers() const {
    constexpr std::size_t frameVersionAndTime = 8;
    ByteCursor fields(ByteView(framed).subspan(frameVersionAndTime));
    const Scheme scheme = schemeOf(fields.number(1));
    if (scheme == Scheme::Pkcs1) {
        const ByteView modulus = takeNumber(fields);
        return makeRsaKey(modulus, takeNumber(fields));
    }
    const std::string_view oid = asText(fields.take(fields.number(1)));
    const ByteView point = takeNumber(fields);
    // 11.2.2: a native point has the prefix 0x40.
    if (scheme == Scheme::Eddsa && oid == legacyEd25519Oid && asText(point).starts_with('\x40'))
        return makeCurveKey(Curve::Ed25519, point.subspan(1));
    if (const auto curve = curveOfOid(oid, scheme); curve && scheme == Scheme::Ecdsa)
        return makeCurveKey(*curve, point);
    throwOtherKey(oid.starts_with("\x2b\x24") ? "Brainpool" : "OID " + toHex(asBytes(oid)));
}

std::string upperHex(std::string_view bytes) {
    return fmt::format("{:02X}", fmt::join(asBytes(bytes), ""));
}

} // namespace sigmill::openpgp
