#include "keys/dnssec.h"

#include "base/byte_cursor.h"
#include "model/record.h"
#include "syntax/dns/name.h"

#include <fmt/core.h>

namespace sigmill {
namespace {

constexpr unsigned rsaMd5Algorithm = 1;

/// RFC 6605 and RFC 8080.
std::optional<Curve> curveOfDnsAlgorithm(unsigned number) {
    constexpr unsigned first = 13;
    constexpr std::array curves{Curve::P256, Curve::P384, Curve::Ed25519, Curve::Ed448};
    return number - first < curves.size() ? std::optional(curves[number - first]) : std::nullopt;
}

/// None for one that is skipped. Throws Refusal for RSA with MD5.
std::optional<Algorithm> dnsAlgorithm(unsigned number) {
    const auto rsaWith = [](Hash hash) { return Algorithm{Scheme::Pkcs1, hash, hash}; };
    if (const auto curve = curveOfDnsAlgorithm(number))
        return usualAlgorithm(*curve);
    switch (number) {
    case rsaMd5Algorithm:
        throwOtherHash();
    case 5:
    case 7:
        return rsaWith(Hash::Sha1);
    case 8:
        return rsaWith(Hash::Sha256);
    case 10:
        return rsaWith(Hash::Sha512);
    default:
        return std::nullopt;
    }
}

std::string skippedDnsAlgorithm(unsigned number) {
    if (number == 3 || number == 6)
        return "DSA";
    return number == 12 || number == 23 ? "GOST" : number == 17 ? "SM2" : fmt::format("DNSSEC {}", number);
}

/// RFC 4034, appendix B. Different keys can have the same.
unsigned dnsKeyTag(ByteView data) {
    std::uint32_t sum = 0;
    for (std::size_t at = 0; at < data.size(); ++at)
        sum += at % 2 == 0 ? data[at] * 256U : data[at];
    return (sum + (sum >> 16)) & 0xffff;
}

std::string signerName(std::string_view owner, unsigned algorithm, unsigned tag) {
    return fmt::format("{}{}+{}", owner, algorithm, tag);
}

std::string signerLabel(std::string_view owner, unsigned algorithm, unsigned tag) {
    return fmt::format("K{}+{:03}+{:05}", dns::nameText(owner), algorithm, tag);
}

} // namespace

void readDnskey(const dns::ZoneRecord& record, ListedKey& listed) {
    constexpr unsigned zoneKeyFlag = 0x100;
    constexpr unsigned dnssecProtocol = 3;
    ByteCursor fields(asBytes(record.data));
    const unsigned flags = fields.number(2);
    const unsigned protocol = fields.number(1);
    const unsigned algorithm = fields.number(1);
    const unsigned tag = dnsKeyTag(asBytes(record.data));
    listed.addLabel(signerLabel(record.owner, algorithm, tag));
    listed.names.push_back({NameKind::Signer, signerName(record.owner, algorithm, tag)});
    if (!dnsAlgorithm(algorithm))
        throw Refusal(Reason::NotRsa, Note(PHRASE("core", "The key's algorithm is %1, which is not checked."),
                                           skippedDnsAlgorithm(algorithm)));
    listed.restriction.verifies = (flags & zoneKeyFlag) != 0 && protocol == dnssecProtocol;

    if (const auto curve = curveOfDnsAlgorithm(algorithm)) {
        // For ECDSA that is x and y, and none of SEC 1's forms (RFC 6605, 4).
        const CurveFacts facts = factsOf(*curve);
        const std::size_t size = facts.scheme == Scheme::Ecdsa ? 2 * facts.size : facts.size;
        if (fields.rest().size() != size)
            throw BadKey(Note(PHRASE("core", "The DNSKEY has %1 bytes, and a key on %2 has %3."), fields.rest().size(),
                              facts.title, size));
        listed.key = makeCurveKey(*curve, fields.rest());
        return;
    }
    // RFC 3110, 2.
    const std::size_t shortSize = fields.number(1);
    const ByteView exponent = fields.take(shortSize != 0 ? shortSize : fields.number(2));
    listed.key = makeRsaKey(fields.rest(), exponent);
}

Rrsig::Rrsig(const dns::ZoneRecord& record)
    : data_(record.data), signatureStart_(signerStart + dns::nameSize(data_.substr(signerStart))) {}

Algorithm Rrsig::algorithm() const {
    if (const auto known = dnsAlgorithm(number(2, 1)))
        return *known;
    throw Refusal(Reason::NotRsa, skippedNote(skippedDnsAlgorithm(number(2, 1))));
}

std::string Rrsig::keyName() const {
    return signerName(signer(), number(2, 1), number(16, 2));
}

std::string Rrsig::keyLabel() const {
    return signerLabel(signer(), number(2, 1), number(16, 2));
}

unsigned Rrsig::number(std::size_t offset, std::size_t size) const {
    return ByteCursor(asBytes(data_).subspan(offset)).number(size);
}

} // namespace sigmill
