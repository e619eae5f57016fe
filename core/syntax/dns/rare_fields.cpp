// The fields of record types that are rare or historic.
#include "syntax/dns/field_parts.h"

namespace sigmill::dns {
namespace {

constexpr std::size_t ipv4Size = 4;
constexpr std::size_t ipv6Size = 16;

/// RFC 4398, 2.1.
void readCertificateType(DataText& text) {
    putNamedNumber(text, 2,
                   {{"PKIX", 1},
                    {"SPKI", 2},
                    {"PGP", 3},
                    {"IPKIX", 4},
                    {"ISPKI", 5},
                    {"IPGP", 6},
                    {"ACPKIX", 7},
                    {"IACPKIX", 8},
                    {"URI", 253},
                    {"OID", 254}});
}

void readOptionalString(DataText& text) {
    if (!text.atEnd())
        string.read(text);
}

void checkOptionalString(DataWire& wire) {
    if (!wire.atEnd())
        wire.counted();
}

void readBase64OrDash(DataText& text) {
    text.require(!text.atEnd());
    if (!text.skip("-"))
        readRestBase64(text);
}

/// RFC 2535, 3.1.2: the first two flags together say that there is no key.
void checkOptionalKey(DataWire& wire) {
    if (wire[0] < 0xc0)
        publicKey.check(wire);
}

/// RFC 1183, 3.1.
void checkDigitString(DataWire& wire) {
    const std::string_view digits = wire.counted();
    DataWire::require(digits.size() >= 4 && std::ranges::all_of(digits, isDigit));
}

/// RFC 7043, 3.2 and RFC 6742, 2.3.2. Only the latter's groups may drop leading zeros.
template <std::size_t count, std::size_t size, char separator>
void readHexGroups(DataText& text) {
    const std::size_t start = text.wire.size();
    forEachPart(text.word(), separator, [&](std::string_view group) {
        text.require(size == 1 ? group.size() == 2 : group.size() <= 2 * size);
        text.put(text.must(numberOf<16>(group, UINT16_MAX)), size);
    });
    text.require(text.wire.size() == start + count * size);
}

/// A bit for each of the numbers that are left.
void readBits(DataText& text, const auto& takeNumber) {
    for (const std::size_t start = text.wire.size(); !text.atEnd();) {
        const std::uint32_t bit = takeNumber();
        text.wire.resize(std::max(text.wire.size(), start + bit / 8 + 1));
        text.wire[start + bit / 8] = static_cast<char>(text.wire[start + bit / 8] | 0x80 >> bit % 8);
    }
}

std::string_view takeBits(DataWire& wire, std::size_t count) {
    const std::string_view bits = wire.takeRest();
    DataWire::require(bits.size() <= count / 8 && !bits.ends_with('\0'));
    return bits;
}

/// RFC 1035, 3.4.2. What the names of services mean depends on the machine, so only numbers are read.
void readPorts(DataText& text) {
    text.put(text.skip("tcp") ? 6 : text.skip("udp") ? 17 : text.number(UINT8_MAX), 1);
    readBits(text, [&] { return text.number(UINT16_MAX); });
}

void checkPorts(DataWire& wire) {
    wire.take(1);
    takeBits(wire, 1 << 16);
}

/// RFC 2535, 5.2.
void readNxtTypes(DataText& text) {
    readBits(text, [&] { return text.hasNumberNext() ? text.number(127) : text.type(); });
}

void checkNxtTypes(DataWire& wire) {
    const std::string_view bits = takeBits(wire, 128);
    DataWire::require(bits.empty() || asBytes(bits).front() < 0x80);
}

/// The digits between single dots.
std::string_view withoutDots(DataText& text, std::string_view dotted) {
    text.scratch.clear();
    forEachPart(dotted, '.', [&](std::string_view digits) {
        text.require(!digits.empty());
        text.scratch += digits;
    });
    return text.scratch;
}

/// RFC 1706, 7.
void readNsap(DataText& text) {
    const std::string_view word = text.word();
    text.require(sameWord(word.substr(0, 2), "0x"));
    text.putHex(withoutDots(text, word.substr(2)));
}

/// An E.164 number after a plus, or else hex.
void readAtmAddress(DataText& text) {
    const std::string_view word = text.word();
    text.put(word.starts_with('+') ? 1 : 0, 1);
    if (word.starts_with('+'))
        text.wire += withoutDots(text, word.substr(1));
    else
        text.putHex(withoutDots(text, word));
}

void checkAtmAddress(DataWire& wire) {
    const bool isNumber = wire.number(1) == 1;
    DataWire::require(!isNumber || std::ranges::all_of(wire.rest(), isDigit));
    checkSomething(wire);
}

/// RFC 2874, 3.1: a prefix's length, the address without that prefix, and the name under which the prefix is.
void readA6(DataText& text) {
    const unsigned prefix = text.number(UINT8_MAX);
    text.put(prefix, 1);
    if (prefix < 8 * ipv6Size) {
        ipv6.read(text);
        text.require(text.wire.find_first_not_of('\0', 1) > prefix / 8);
        text.wire.erase(1, prefix / 8);
    }
    if (prefix > 0)
        text.putName();
}

void checkA6(DataWire& wire) {
    const unsigned prefix = wire.number(1);
    DataWire::require(prefix <= 8 * ipv6Size);
    const ByteView suffix = asBytes(wire.take(ipv6Size - prefix / 8));
    DataWire::require(suffix.empty() || suffix.front() <= 0xff >> prefix % 8);
    if (prefix > 0)
        name.check(wire);
}

/// RFC 3123, 4 and 5: each is [!]FAMILY:ADDRESS/LENGTH.
void readPrefixes(DataText& text) {
    while (!text.atEnd()) {
        std::string_view word = text.word();
        const bool isNegated = word.starts_with('!');
        word.remove_prefix(isNegated ? 1 : 0);
        const std::size_t slash = word.find('/');
        text.require((word.starts_with("1:") || word.starts_with("2:")) && slash != std::string_view::npos);
        text.put(word.front() == '1' ? 1 : 2, 2);
        text.put(text.must(numberOf(word.substr(slash + 1), UINT8_MAX)), 1);
        const std::size_t lengthAt = text.wire.size();
        text.putCounted(1, [&] {
            text.putAddress(word.substr(2, slash - 2), word.front() == '1' ? ipv4Size : ipv6Size);
            text.wire.resize(std::max(lengthAt, text.wire.find_last_not_of('\0')) + 1);
        });
        text.wire[lengthAt] = static_cast<char>(text.wire[lengthAt] | (isNegated ? 0x80 : 0));
    }
}

void checkPrefixes(DataWire& wire) {
    while (!wire.atEnd()) {
        const unsigned family = wire.number(2);
        const unsigned length = wire.number(1);
        const std::string_view address = wire.take(wire.number(1) & 0x7f);
        const std::size_t size = family == 1 ? ipv4Size : family == 2 ? ipv6Size : UINT8_MAX;
        DataWire::require(length <= 8 * size && address.size() <= size && !address.ends_with('\0'));
    }
}

/// Kinds 1 to 3 of RFC 4025, 2.3 and RFC 8777, 4.2.3. Kind 0 is no gateway.
const Field& gatewayField(unsigned kind) {
    static constexpr Field none{[](DataText& text) { text.require(text.word() == "."); }, checkSize<0>};
    DataWire::require(kind <= 3);
    return kind == 0 ? none : kind == 1 ? ipv4 : kind == 2 ? ipv6 : nameInItsCase;
}

/// A bit and the kind share a byte.
void readAmtRelay(DataText& text) {
    const std::uint32_t discovery = text.number(1);
    const std::uint32_t kind = text.number(3);
    text.put(discovery << 7 | kind, 1);
    gatewayField(kind).read(text);
}

void checkAmtRelay(DataWire& wire) {
    const unsigned kind = wire.number(1) & 0x7f;
    if (kind > 3)
        wire.takeRest();
    else
        gatewayField(kind).check(wire);
}

/// RFC 8005, 5 and 6: the lengths of the tag and the key come before both.
void readHostIdentity(DataText& text) {
    text.put(0, 1);
    u8.read(text);
    text.put(0, 2);
    text.putHex(text.word());
    const std::size_t tagSize = text.wire.size() - 4;
    text.putBase64(text.word());
    const std::size_t keySize = text.wire.size() - 4 - tagSize;
    text.require(tagSize <= UINT8_MAX);
    text.wire[0] = static_cast<char>(tagSize);
    text.wire[2] = static_cast<char>(keySize >> 8);
    text.wire[3] = static_cast<char>(keySize);
    while (!text.atEnd())
        text.putName();
}

void checkHostIdentity(DataWire& wire) {
    const std::size_t tagSize = wire.number(1);
    wire.take(1);
    const std::size_t keySize = wire.number(2);
    DataWire::require(tagSize > 0 && keySize > 0);
    wire.take(tagSize + keySize);
    while (!wire.atEnd())
        nameInItsCase.check(wire);
}

} // namespace

constexpr Field octal{[](DataText& text) { text.put(text.must(numberOf<8>(text.word(), UINT16_MAX)), 2); },
                      checkSize<2>};
constexpr Field zeroFlags{[](DataText& text) { u16.read(text); },
                          [](DataWire& wire) { DataWire::require(wire.number(2) == 0); }};
constexpr Field certificateType{readCertificateType, checkSize<2>};
constexpr Field syncScheme{[](DataText& text) { putNamedNumber(text, 1, {{"NOTIFY", 1}}); }, checkSize<1>};
constexpr Field optionalString{readOptionalString, checkOptionalString};
constexpr Field optionalBase64{readRestBase64, checkAnything};
constexpr Field base64OrDash{readBase64OrDash, checkAnything};
constexpr Field optionalKey{readRestBase64, checkOptionalKey};
constexpr Field digitString{[](DataText& text) { text.putCounted(1, [&] { text.wire += text.anyWord().text; }); },
                            checkDigitString};
constexpr Field eui48{readHexGroups<6, 1, '-'>, checkSize<6>};
constexpr Field eui64{readHexGroups<8, 1, '-'>, checkSize<8>};
constexpr Field locator{readHexGroups<4, 2, ':'>, checkSize<8>};
constexpr Field ports{readPorts, checkPorts};
constexpr Field nxtTypes{readNxtTypes, checkNxtTypes};
constexpr Field nsap{readNsap, checkSomething};
constexpr Field atmAddress{readAtmAddress, checkAtmAddress};
constexpr Field a6{readA6, checkA6};
constexpr Field prefixes{readPrefixes, checkPrefixes};
constexpr Field ipsecGateway{[](DataText& text) { gatewayField(asBytes(text.wire)[1]).read(text); },
                             [](DataWire& wire) { gatewayField(wire[1]).check(wire); }};
constexpr Field amtRelay{readAmtRelay, checkAmtRelay};
constexpr Field hostIdentity{readHostIdentity, checkHostIdentity};

} // namespace sigmill::dns
