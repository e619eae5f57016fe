// The data of DNSKEY and RRSIG records (RFC 4034, 2.1 and 3.1).
#pragma once

#include "keys/key_file.h"
#include "syntax/dns/zone_parser.h"

namespace sigmill {

/// The key of a DNSKEY record, named as dnssec-keygen names its file and as signatures refer to it.
/// Throws BadKey, Refusal or Error.
void readDnskey(const dns::ZoneRecord& record, ListedKey& listed);

/// A view of an RRSIG record that has no problem.
class Rrsig {
public:
    explicit Rrsig(const dns::ZoneRecord& record);

    std::uint16_t coveredType() const { return static_cast<std::uint16_t>(number(0, 2)); }
    /// Throws Refusal for one that Sigmill does not verify.
    Algorithm algorithm() const;
    unsigned labels() const { return number(3, 1); }
    /// As it stands in the data.
    std::string_view originalTtl() const { return data_.substr(4, 4); }
    /// In seconds since 1970.
    std::uint32_t expiration() const { return number(8, 4); }
    std::uint32_t inception() const { return number(12, 4); }
    std::string_view signer() const { return signedFields().substr(signerStart); }
    /// What the key is called under `NameKind::Signer`, and what people call it.
    std::string keyName() const;
    std::string keyLabel() const;

    /// All that comes before the signature, with which the signed data begins.
    std::string_view signedFields() const { return data_.substr(0, signatureStart_); }
    ByteView signature() const { return asBytes(data_).subspan(signatureStart_); }

private:
    static constexpr std::size_t signerStart = 18;

    unsigned number(std::size_t offset, std::size_t size) const;

    std::string_view data_;
    std::size_t signatureStart_;
};

} // namespace sigmill
