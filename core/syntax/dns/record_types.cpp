#include "syntax/dns/record_types.h"

#include "syntax/dns/spelling.h"

#include <array>

namespace sigmill::dns {
namespace {

constexpr std::uint16_t anyClass = 0;
constexpr std::uint16_t chaosClass = 3;
constexpr std::uint16_t hesiodClass = 4;

struct RecordType {
    std::string_view word;
    std::uint16_t code;
    /// Up to the first null. Without any, the data can only be written in hex.
    std::array<const Field*, 9> fields{};
    std::uint16_t dnsClass = anyClass;
};

// It is searched from the top, so the common types come first. `name` is for the names that signers put in small
// letters (RFC 4034, 6.2 and RFC 6840, 5.1).
constexpr RecordType recordTypes[]{
    {"RRSIG", 46, {&type, &algorithm, &u8, &u32, &time, &time, &u16, &signer, &restBase64}},
    {"NS", 2, {&name}},
    {"DS", 43, {&u16, &algorithm, &digestType, &dsDigest}},
    {"A", 1, {&ipv4}, internetClass},
    {"AAAA", 28, {&ipv6}, internetClass},
    {"NSEC", 47, {&nameInItsCase, &types}},
    {"NSEC3", 50, {&u8, &u8, &u16, &salt, &hashedName, &optionalTypes}},
    {"CNAME", 5, {&name}},
    {"PTR", 12, {&name}},
    {"MX", 15, {&u16, &name}},
    {"TXT", 16, {&strings}},
    {"SOA", 6, {&name, &name, &u32, &period, &period, &period, &period}},
    {"DNSKEY", 48, {&u16, &protocol, &algorithm, &publicKey}},

    {"A", 1, {&name, &octal}, chaosClass},
    {"A", 1, {&ipv4}, hesiodClass},
    {"MD", 3},
    {"MF", 4},
    {"MB", 7, {&name}},
    {"MG", 8, {&name}},
    {"MR", 9, {&name}},
    {"NULL", 10},
    {"WKS", 11, {&ipv4, &ports}, internetClass},
    {"HINFO", 13, {&string, &string}},
    {"MINFO", 14, {&name, &name}},
    {"RP", 17, {&name, &name}},
    {"AFSDB", 18, {&u16, &name}},
    {"X25", 19, {&digitString}},
    {"ISDN", 20, {&string, &optionalString}},
    {"RT", 21, {&u16, &name}},
    {"NSAP", 22, {&nsap}, internetClass},
    {"NSAP-PTR", 23, {&name}, internetClass},
    {"SIG", 24, {&type, &algorithm, &u8, &u32, &date, &date, &u16, &name, &restBase64}},
    {"KEY", 25, {&u16, &protocol, &algorithm, &optionalKey}},
    {"PX", 26, {&u16, &name, &name}, internetClass},
    {"GPOS", 27, {&string, &string, &string}},
    {"LOC", 29, {&location}},
    {"NXT", 30, {&name, &nxtTypes}},
    {"EID", 31, {&restHex}, internetClass},
    {"NIMLOC", 32, {&restHex}, internetClass},
    {"SRV", 33, {&u16, &u16, &u16, &name}, internetClass},
    {"ATMA", 34, {&atmAddress}, internetClass},
    {"NAPTR", 35, {&u16, &u16, &string, &string, &substitution, &name}},
    {"KX", 36, {&u16, &name}, internetClass},
    {"CERT", 37, {&certificateType, &u16, &algorithm, &restBase64}},
    {"A6", 38, {&a6}, internetClass},
    {"DNAME", 39, {&name}},
    {"SINK", 40, {&u8, &u8, &u8, &optionalBase64}},
    {"OPT", 41},
    {"APL", 42, {&prefixes}, internetClass},
    {"SSHFP", 44, {&u8, &u8, &sshDigest}},
    {"IPSECKEY", 45, {&u8, &u8, &u8, &ipsecGateway, &restBase64}},
    {"DHCID", 49, {&restBase64}, internetClass},
    {"NSEC3PARAM", 51, {&u8, &u8, &u16, &salt}},
    {"TLSA", 52, {&u8, &u8, &u8, &restHex}},
    {"SMIMEA", 53, {&u8, &u8, &u8, &restHex}},
    {"HIP", 55, {&hostIdentity}},
    {"NINFO", 56, {&strings}},
    {"RKEY", 57, {&zeroFlags, &protocol, &algorithm, &publicKey}},
    {"TALINK", 58, {&nameInItsCase, &nameInItsCase}},
    {"CDS", 59, {&u16, &algorithm, &digestType, &dsDigest}},
    {"CDNSKEY", 60, {&u16, &protocol, &algorithm, &publicKey}},
    {"OPENPGPKEY", 61, {&restBase64}},
    {"CSYNC", 62, {&u32, &u16, &optionalTypes}},
    {"ZONEMD", 63, {&u32, &u8, &u8, &zoneDigest}},
    {"SVCB", 64, {&u16, &nameInItsCase, &serviceParameters}, internetClass},
    {"HTTPS", 65, {&u16, &nameInItsCase, &serviceParameters}, internetClass},
    {"DSYNC", 66, {&type, &syncScheme, &u16, &nameInItsCase}},
    {"HHIT", 67, {&restBase64}},
    {"BRID", 68, {&restBase64}},
    {"SPF", 99, {&strings}},
    {"UINFO", 100},
    {"UID", 101},
    {"GID", 102},
    {"UNSPEC", 103},
    {"NID", 104, {&u16, &locator}},
    {"L32", 105, {&u16, &ipv4}},
    {"L64", 106, {&u16, &locator}},
    {"LP", 107, {&u16, &nameInItsCase}},
    {"EUI48", 108, {&eui48}},
    {"EUI64", 109, {&eui64}},
    {"TKEY", 249},
    {"TSIG", 250},
    {"IXFR", 251},
    {"AXFR", 252},
    {"MAILB", 253},
    {"MAILA", 254},
    {"ANY", 255},
    {"URI", 256, {&u16, &u16, &uri}},
    {"CAA", 257, {&u8, &caaTag, &caaValue}},
    {"AVC", 258, {&strings}},
    {"DOA", 259, {&u32, &u32, &u8, &string, &base64OrDash}},
    {"AMTRELAY", 260, {&u8, &amtRelay}},
    {"RESINFO", 261, {&strings}},
    {"WALLET", 262, {&strings}},
    {"TA", 32768, {&u16, &algorithm, &digestType, &dsDigest}},
    {"DLV", 32769, {&u16, &algorithm, &digestType, &dsDigest}},
};

std::optional<std::uint16_t> numberAfter(std::string_view prefix, std::string_view word) {
    if (!sameWord(word.substr(0, prefix.size()), prefix) || word.size() > prefix.size() + 5)
        return std::nullopt;
    const auto number = numberOf(word.substr(prefix.size()), UINT16_MAX);
    return number ? std::optional(static_cast<std::uint16_t>(*number)) : std::nullopt;
}

std::span<const Field* const> fieldsOf(std::uint16_t code, std::uint16_t dnsClass) {
    for (const RecordType& known : recordTypes)
        if (known.code == code && (known.dnsClass == anyClass || known.dnsClass == dnsClass))
            return {known.fields.begin(), std::ranges::find(known.fields, nullptr)};
    return {};
}

} // namespace

[[gnu::flatten]] int typeNumberOf(std::string_view word) {
    for (const RecordType& known : recordTypes)
        if (sameWord(known.word, word))
            return known.code;
    const auto number = numberAfter("TYPE", word);
    return number ? *number : -1;
}

std::optional<std::uint16_t> classOf(std::string_view word) {
    if (sameWord(word, "IN"))
        return internetClass;
    if (sameWord(word, "CH") || sameWord(word, "CHAOS"))
        return chaosClass;
    if (sameWord(word, "HS") || sameWord(word, "HESIOD"))
        return hesiodClass;
    const auto number = sameWord(word, "ANY") ? 255 : numberAfter("CLASS", word);
    return number == anyClass ? std::nullopt : number;
}

std::string typeText(std::uint16_t code) {
    const auto* known = std::ranges::find(recordTypes, code, &RecordType::code);
    return known != std::end(recordTypes) ? std::string(known->word) : "TYPE" + std::to_string(code);
}

bool couldNameType(std::string_view word) {
    constexpr std::size_t longest = 16;
    const auto fits = [](char c) { return (c >= 'A' && c <= 'Z') || isDigit(c) || c == '-'; };
    return !word.empty() && word.size() <= longest && isLetter(word.front()) && std::ranges::all_of(word, fits) &&
           !word.starts_with("TYPE") && !word.starts_with("CLASS") && !classOf(word);
}

bool isZoneData(std::uint16_t code) {
    return code != 0 && code != 3 && code != 4 && code != 41 && (code < 128 || code > 255);
}

bool holdsText(std::uint16_t code) {
    const auto fields = fieldsOf(code, internetClass);
    return !fields.empty() && fields.front() == &strings;
}

void readData(std::uint16_t code, std::uint16_t dnsClass, DataText& text) {
    // What a DNS message has room for beside its header and the record's.
    constexpr std::size_t longestData = UINT16_MAX - 12 - 11;
    const auto fields = fieldsOf(code, dnsClass);
    if (text.skip(hexDataMark)) {
        const std::size_t size = text.number(UINT16_MAX);
        text.putHex(text.joinedRest());
        text.require(text.wire.size() == size);
    } else {
        text.require(!fields.empty());
        for (const Field* field : fields)
            field->read(text);
        if (!text.atEnd())
            throw Fault{Problem::Data, text.peek()->text};
    }
    DataWire wire(text.wire);
    for (const Field* field : fields)
        field->check(wire);
    DataWire::require((fields.empty() || wire.atEnd()) && text.wire.size() <= longestData);
}

} // namespace sigmill::dns
