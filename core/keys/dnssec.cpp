#include "keys/dnssec.h"

#include "base/byte_cursor.h"
#include "syntax/dns/name.h"

#include <fmt/core.h>

namespace sigmill {
namespace {

constexpr unsigned rsaMd5Algorithm = 1;

std::optional<Hash> hashOfDnsAlgorithm(unsigned algorithm) {
    switch (algorithm) {
    case 5:
    case 7:
        return Hash::Sha1;
    case 8:
        return Hash::Sha256;
    case 10:
        return Hash::Sha512;
    default:
        return std::nullopt;
    }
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
    if (algorithm == rsaMd5Algorithm)
        throwOtherHash();
    if (!hashOfDnsAlgorithm(algorithm))
        throwNotRsaKey();
    listed.restriction.verifies = (flags & zoneKeyFlag) != 0 && protocol == dnssecProtocol;

    // RFC 3110, 2.
    const std::size_t shortSize = fields.number(1);
    const ByteView exponent = fields.take(shortSize != 0 ? shortSize : fields.number(2));
    listed.key = makeRsaKey(fields.rest(), exponent);
}

Rrsig::Rrsig(const dns::ZoneRecord& record)
    : data_(record.data), signatureStart_(signerStart + dns::nameSize(data_.substr(signerStart))) {}

Algorithm Rrsig::algorithm() const {
    const unsigned algorithm = number(2, 1);
    if (const auto hash = hashOfDnsAlgorithm(algorithm))
        return {.hash = *hash, .mgf1 = *hash};
    if (algorithm == rsaMd5Algorithm)
        throwOtherHash();
    throwNotRsaSignature();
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
