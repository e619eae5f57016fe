// The fields of the record types in common use.
#include "syntax/dns/field_parts.h"
#include "syntax/dns/name.h"

namespace sigmill::dns {
namespace {

template <std::size_t size>
void readNumber(DataText& text) {
    text.put(text.number(UINT32_MAX >> (32 - 8 * size)), size);
}

/// RFC 4034, 3.2.
void readTime(DataText& text) {
    const std::string_view word = text.word();
    text.put(text.must(word.size() <= 10 ? numberOf(word) : dateOf(word)), 4);
}

void readAlgorithm(DataText& text) {
    putNamedNumber(text, 1,
                   {{"RSAMD5", 1},
                    {"DH", 2},
                    {"DSA", 3},
                    {"RSASHA1", 5},
                    {"NSEC3DSA", 6},
                    {"NSEC3RSASHA1", 7},
                    {"RSASHA256", 8},
                    {"RSASHA512", 10},
                    {"ECCGOST", 12},
                    {"ECDSAP256SHA256", 13},
                    {"ECDSA256", 13},
                    {"ECDSAP384SHA384", 14},
                    {"ECDSA384", 14},
                    {"ED25519", 15},
                    {"ED448", 16},
                    {"INDIRECT", 252},
                    {"PRIVATEDNS", 253},
                    {"PRIVATEOID", 254}});
}

void readProtocol(DataText& text) {
    putNamedNumber(text, 1, {{"NONE", 0}, {"TLS", 1}, {"EMAIL", 2}, {"DNSSEC", 3}, {"IPSEC", 4}, {"ALL", 255}});
}

void readDigestType(DataText& text) {
    putNamedNumber(
        text, 1,
        {{"SHA-1", 1}, {"SHA1", 1}, {"SHA-256", 2}, {"SHA256", 2}, {"GOST", 3}, {"SHA-384", 4}, {"SHA384", 4}});
}

std::span<char> takeName(DataWire& wire) {
    const std::size_t size = nameSize(wire.rest());
    DataWire::require(size > 0);
    return wire.part(size);
}

/// No signed name is shorter than its zone's (RFC 4035, 5.3.1).
void checkSigner(DataWire& wire) {
    DataWire::require(labelCount(wire.rest()) <= wire[3]);
    lowerCaseName(takeName(wire));
}

void readString(DataText& text) {
    text.putCounted(1, [&] { text.putUnescaped(text.anyWord().text); });
}

void readStrings(DataText& text) {
    while (!text.atEnd())
        readString(text);
}

void checkStrings(DataWire& wire) {
    do
        wire.counted();
    while (!wire.atEnd());
}

void readRestHex(DataText& text) {
    text.putHex(text.joinedRest());
}

void readTypes(DataText& text) {
    text.codes.clear();
    while (!text.atEnd())
        text.codes.push_back(text.type());
    std::ranges::sort(text.codes);
    putTypeBitmaps(text.wire, text.codes);
}

/// RFC 4034, 4.1.2: for each 256 types of which some are there, their number, a length and the bits.
void checkOptionalTypes(DataWire& wire) {
    for (std::uint32_t lowest = 0; !wire.atEnd();) {
        const std::uint32_t window = wire.number(1);
        const std::string_view bits = wire.counted();
        DataWire::require(window >= lowest && !bits.empty() && bits.size() <= 32 && bits.back() != 0);
        lowest = window + 1;
    }
}

void checkTypes(DataWire& wire) {
    DataWire::require(!wire.atEnd());
    checkOptionalTypes(wire);
}

/// RFC 5155, 3.3.
void readSalt(DataText& text) {
    text.putCounted(1, [&] { text.putHex(text.skip("-") ? "" : text.word()); });
}

void readHashedName(DataText& text) {
    text.putCounted(1, [&] { text.require(readBase32Hex(text.word(), std::back_inserter(text.wire))); });
}

void checkHashedName(DataWire& wire) {
    // SHA-1, or else any hash that fits a label.
    const std::size_t size = wire.counted().size();
    DataWire::require(wire[0] == 1 ? size == 20 : size > 0 && size <= longestLabel * 5 / 8);
}

/// The kinds of digest from 1 on have these sizes. One without a size here has at least `least` bytes.
void checkDigest(DataWire& wire, unsigned kind, std::initializer_list<std::size_t> sizes, std::size_t least) {
    const std::size_t size = wire.takeRest().size();
    const std::size_t expected = kind >= 1 && kind <= sizes.size() ? std::data(sizes)[kind - 1] : 0;
    DataWire::require(expected != 0 ? size == expected : size >= least);
}

void checkPublicKey(DataWire& wire) {
    // RFC 4034, A.1.1.
    constexpr unsigned privateAlgorithm = 253;
    DataWire::require(wire[3] != privateAlgorithm || nameSize(wire.rest()) > 0);
    checkSomething(wire);
}

/// RFC 8659, 4.1.
void checkCaaTag(DataWire& wire) {
    const std::string_view tag = wire.counted();
    DataWire::require(!tag.empty() && std::ranges::all_of(tag, isAlphanumeric));
}

/// RFC 7553, 4.4.
void readUri(DataText& text) {
    const Word& target = text.anyWord();
    text.require(target.isQuoted);
    text.putUnescaped(target.text);
}

} // namespace

constexpr Field u8{readNumber<1>, checkSize<1>};
constexpr Field u16{readNumber<2>, checkSize<2>};
constexpr Field u32{readNumber<4>, checkSize<4>};
constexpr Field period{[](DataText& text) { text.put(text.must(periodOf(text.word())), 4); }, checkSize<4>};
constexpr Field time{readTime, checkSize<4>};
constexpr Field date{[](DataText& text) { text.put(text.must(dateOf(text.word())), 4); }, checkSize<4>};
constexpr Field type{[](DataText& text) { text.put(text.type(), 2); }, checkSize<2>};
constexpr Field algorithm{readAlgorithm, checkSize<1>};
constexpr Field protocol{readProtocol, checkSize<1>};
constexpr Field ipv4{[](DataText& text) { text.putAddress(text.word(), 4); }, checkSize<4>};
constexpr Field ipv6{[](DataText& text) { text.putAddress(text.word(), 16); }, checkSize<16>};
constexpr Field name{[](DataText& text) { text.putName(); }, [](DataWire& wire) { lowerCaseName(takeName(wire)); }};
constexpr Field nameInItsCase{name.read, [](DataWire& wire) { takeName(wire); }};
constexpr Field signer{name.read, checkSigner};
constexpr Field string{readString, [](DataWire& wire) { wire.counted(); }};
constexpr Field strings{readStrings, checkStrings};
constexpr Field restHex{readRestHex, checkSomething};
constexpr Field restBase64{readRestBase64, checkSomething};
constexpr Field types{readTypes, checkTypes};
constexpr Field optionalTypes{readTypes, checkOptionalTypes};
constexpr Field salt{readSalt, string.check};
constexpr Field hashedName{readHashedName, checkHashedName};
constexpr Field digestType{readDigestType, checkSize<1>};
constexpr Field dsDigest{readRestHex, [](DataWire& wire) { checkDigest(wire, wire[3], {20, 32, 0, 48}, 1); }};
constexpr Field sshDigest{readRestHex, [](DataWire& wire) { checkDigest(wire, wire[1], {20, 32}, 0); }};
constexpr Field zoneDigest{readRestHex, [](DataWire& wire) { checkDigest(wire, wire[5], {48, 64}, 12); }};
constexpr Field publicKey{readRestBase64, checkPublicKey};
constexpr Field caaTag{[](DataText& text) { text.putCounted(1, [&] { text.wire += text.word(); }); }, checkCaaTag};
constexpr Field caaValue{[](DataText& text) { text.putUnescaped(text.anyWord().text); }, checkAnything};
constexpr Field uri{readUri, checkSomething};

} // namespace sigmill::dns
