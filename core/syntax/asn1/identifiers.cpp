#include "syntax/asn1/identifiers.h"

#include "syntax/asn1/der.h"
#include "syntax/refusal.h"

#include <algorithm>

namespace sigmill {
namespace {

using namespace std::string_view_literals;

constexpr auto rsaEncryptionOid = "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01"sv;
constexpr auto mgf1Oid = "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x08"sv;
constexpr auto pssOid = "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0a"sv;
constexpr auto pkcs5Arc = "\x2a\x86\x48\x86\xf7\x0d\x01\x05"sv;
constexpr auto pkcs12Arc = "\x2a\x86\x48\x86\xf7\x0d\x01\x0c"sv;

struct Pkcs1Oid {
    std::string_view oid;
    Hash hash;
};

/// RFC 8017, A.2.4; NIST's register for SHA-3; and OIW's older name for SHA-1 with RSA.
constexpr std::array pkcs1Oids{
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0b"sv, Hash::Sha256},
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0c"sv, Hash::Sha384},
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0d"sv, Hash::Sha512},
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x05"sv, Hash::Sha1},
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0e"sv, Hash::Sha224},
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0f"sv, Hash::Sha512_224},
    Pkcs1Oid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x10"sv, Hash::Sha512_256},
    Pkcs1Oid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0d"sv, Hash::Sha3_224},
    Pkcs1Oid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0e"sv, Hash::Sha3_256},
    Pkcs1Oid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0f"sv, Hash::Sha3_384},
    Pkcs1Oid{"\x60\x86\x48\x01\x65\x03\x04\x03\x10"sv, Hash::Sha3_512},
    Pkcs1Oid{"\x2b\x0e\x03\x02\x1d"sv, Hash::Sha1},
};

/// How the names of RSA with other hashes begin: the rest of PKCS#1 (MD2, MD5), OIW's MD4, MD5, MDC-2 and SHA-0,
/// TeleTrusT's RIPEMD, PSS with SHAKE, and SM3.
constexpr std::array otherRsaArcs{
    "\x2a\x86\x48\x86\xf7\x0d\x01\x01"sv,
    "\x2b\x0e\x03\x02\x02"sv,
    "\x2b\x0e\x03\x02\x03"sv,
    "\x2b\x0e\x03\x02\x0e"sv,
    "\x2b\x0e\x03\x02\x0f"sv,
    "\x2b\x24\x03\x03\x01"sv,
    "\x2b\x06\x01\x05\x05\x07\x06\x1e"sv,
    "\x2b\x06\x01\x05\x05\x07\x06\x1f"sv,
    "\x2a\x81\x1c\xcf\x55\x01\x83\x78"sv,
};

std::string_view takeOid(DerReader& fields) {
    return asText(fields.take(DerTag::Oid).content);
}

void finishWithoutParameters(DerReader& fields) {
    if (const auto null = fields.takeIf(DerTag::Null); null && !null->content.empty())
        throwDamagedDer();
    fields.finish();
}

/// A DigestInfo starts with the identifier of its hash.
std::string_view oidOfHash(Hash hash) {
    DerReader fields = DerReader(digestInfoPrefix(hash).subspan(2)).enter();
    return takeOid(fields);
}

Hash takeHashIdentifier(DerReader& outer) {
    DerReader fields = outer.enter();
    const auto* const hash = std::ranges::find(allHashes, takeOid(fields), oidOfHash);
    finishWithoutParameters(fields);
    outer.finish();
    if (hash == allHashes.end())
        throwOtherHash();
    return *hash;
}

Salt takeSmallNumber(DerReader outer) {
    const ByteView digits = outer.take(DerTag::Integer).content;
    outer.finish();
    if (digits.empty() || digits.size() > sizeof(Salt) || digits.front() >= 0x80)
        throwDamagedDer();
    return static_cast<Salt>(digits.size() == 1 ? digits[0] : digits[0] << 8 | digits[1]);
}

/// RSASSA-PSS-params with its defaults (RFC 8017, A.2.3).
AlgorithmChoice takePssParameters(DerReader& outer) {
    DerReader fields = outer.enter();
    outer.finish();
    AlgorithmChoice pss{Scheme::Pss, Hash::Sha1, Hash::Sha1, Salt{20}};
    if (fields.nextIs(DerTag::Explicit0)) {
        DerReader hash = fields.enter(DerTag::Explicit0);
        pss.hash = takeHashIdentifier(hash);
    }
    if (fields.nextIs(DerTag::Explicit1)) {
        DerReader mask = fields.enter(DerTag::Explicit1).enter();
        if (takeOid(mask) != mgf1Oid)
            throwOtherHash();
        pss.mgf1 = takeHashIdentifier(mask);
    }
    if (fields.nextIs(DerTag::Explicit2))
        pss.salt = takeSmallNumber(fields.enter(DerTag::Explicit2));
    if (fields.nextIs(DerTag::Explicit3) && takeSmallNumber(fields.enter(DerTag::Explicit3)) != 1)
        throwDamagedDer();
    fields.finish();
    return pss;
}

} // namespace

AlgorithmChoice signatureAlgorithmOf(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    if (const auto* known = std::ranges::find(pkcs1Oids, oid, &Pkcs1Oid::oid); known != pkcs1Oids.end()) {
        finishWithoutParameters(fields);
        return {.scheme = Scheme::Pkcs1, .hash = known->hash};
    }
    if (oid == pssOid)
        return takePssParameters(fields);
    if (std::ranges::any_of(otherRsaArcs, [&](std::string_view arc) { return oid.starts_with(arc); }))
        throwOtherHash();
    throwNotRsaSignature();
}

AlgorithmChoice keyAlgorithmOf(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    if (oid == rsaEncryptionOid)
        return {};
    if (oid != pssOid)
        throwNotRsaKey();
    return fields.atEnd() ? AlgorithmChoice{.scheme = Scheme::Pss} : takePssParameters(fields);
}

bool isPasswordEncryption(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    return oid.starts_with(pkcs5Arc) || oid.starts_with(pkcs12Arc);
}

} // namespace sigmill
