#include "syntax/asn1/identifiers.h"

#include "crypto/der_writing.h"
#include "model/record.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/openssl_objects.h"
#include "syntax/asn1/other_algorithm.h"

#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/objects.h>

#include <algorithm>

namespace sigmill {
namespace {

using namespace std::string_view_literals;

constexpr auto rsaEncryptionOid = "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x01"sv;
constexpr auto mgf1Oid = "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x08"sv;
constexpr auto pssOid = "\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0a"sv;
constexpr auto pkcs5Arc = "\x2a\x86\x48\x86\xf7\x0d\x01\x05"sv;
constexpr auto pkcs12Arc = "\x2a\x86\x48\x86\xf7\x0d\x01\x0c"sv;
constexpr auto nistSignatureArc = "\x60\x86\x48\x01\x65\x03\x04\x03"sv;
constexpr auto ecPublicKeyOid = "\x2a\x86\x48\xce\x3d\x02\x01"sv;

struct HashOid {
    std::string_view oid;
    Hash hash;
};

/// RFC 8017, A.2.4; NIST's register for SHA-3; and OIW's older name for SHA-1 with RSA.
constexpr std::array pkcs1Oids{
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0b"sv, Hash::Sha256},
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0c"sv, Hash::Sha384},
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0d"sv, Hash::Sha512},
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x05"sv, Hash::Sha1},
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0e"sv, Hash::Sha224},
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0f"sv, Hash::Sha512_224},
    HashOid{"\x2a\x86\x48\x86\xf7\x0d\x01\x01\x10"sv, Hash::Sha512_256},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0d"sv, Hash::Sha3_224},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0e"sv, Hash::Sha3_256},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0f"sv, Hash::Sha3_384},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x10"sv, Hash::Sha3_512},
    HashOid{"\x2b\x0e\x03\x02\x1d"sv, Hash::Sha1},
};

/// RFC 5758, 3.2; RFC 3279, 2.2.3; and NIST's register for SHA-3.
constexpr std::array ecdsaOids{
    HashOid{"\x2a\x86\x48\xce\x3d\x04\x03\x02"sv, Hash::Sha256},
    HashOid{"\x2a\x86\x48\xce\x3d\x04\x03\x03"sv, Hash::Sha384},
    HashOid{"\x2a\x86\x48\xce\x3d\x04\x03\x04"sv, Hash::Sha512},
    HashOid{"\x2a\x86\x48\xce\x3d\x04\x03\x01"sv, Hash::Sha224},
    HashOid{"\x2a\x86\x48\xce\x3d\x04\x01"sv, Hash::Sha1},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x09"sv, Hash::Sha3_224},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0a"sv, Hash::Sha3_256},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0b"sv, Hash::Sha3_384},
    HashOid{"\x60\x86\x48\x01\x65\x03\x04\x03\x0c"sv, Hash::Sha3_512},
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

Hash takeHashIdentifier(DerReader outer) {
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
    if (fields.nextIs(DerTag::Explicit0))
        pss.hash = takeHashIdentifier(fields.enter(DerTag::Explicit0));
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

/// OpenSSL's name for it, or else its numbers.
std::string oidName(std::string_view oid) {
    // Longer ones are not in use, and writing a huge one in decimal takes quadratic time.
    constexpr std::size_t longest = 32;
    const auto object = decodeDer<d2i_ASN1_OBJECT, ASN1_OBJECT_free>(
        derElement(static_cast<std::uint8_t>(DerTag::Oid), asBytes(oid.substr(0, longest))));
    std::array<char, 128> text{'?'};
    if (object)
        OBJ_obj2txt(text.data(), text.size(), object.get(), 0);
    ERR_clear_error();
    // NIST's arc for signatures, where OpenSSL 3.0 knows no names for FIPS 204.
    if (oid.size() == nistSignatureArc.size() + 1 && oid.starts_with(nistSignatureArc) && oid.back() >= 17 &&
        oid.back() <= 19)
        return std::array{"ML-DSA-44", "ML-DSA-65", "ML-DSA-87"}[static_cast<std::size_t>(oid.back() - 17)];
    return text.data();
}

/// Passports' certificates spell out their curves (ICAO 9303, part 12). Every parameter must be the named curve's, the
/// generator too, or a key could be made to stand for another.
std::string oidOfSpelledCurve(ByteView parameters) {
    const auto group = decodeDer<d2i_ECPKParameters, EC_GROUP_free>(parameters);
    const int name = group ? EC_GROUP_check_named_curve(group.get(), 0, nullptr) : 0;
    ERR_clear_error();
    if (name <= 0)
        throwOtherKey("ECDSA with unknown parameters");
    const ASN1_OBJECT* oid = OBJ_nid2obj(name);
    return std::string(asText({OBJ_get0_data(oid), OBJ_length(oid)}));
}

/// From the ECParameters (RFC 5480, 2.1.1).
Curve takeCurve(DerReader& fields) {
    const DerElement parameters = fields.take();
    const std::string oid =
        parameters.tag == DerTag::Oid ? std::string(asText(parameters.content)) : oidOfSpelledCurve(parameters.whole);
    if (const auto curve = curveOfOid(oid, Scheme::Ecdsa))
        return *curve;
    throwOtherKey(oidName(oid));
}

} // namespace

std::optional<Curve> curveOfOid(std::string_view oid, Scheme scheme) {
    for (const Curve curve : allCurves)
        if (factsOf(curve).oid == oid && factsOf(curve).scheme == scheme)
            return curve;
    return std::nullopt;
}

IdentifiedAlgorithm signatureAlgorithmOf(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    for (const auto& [scheme, oids] : {std::pair(Scheme::Pkcs1, std::span<const HashOid>(pkcs1Oids)),
                                       std::pair(Scheme::Ecdsa, std::span<const HashOid>(ecdsaOids))}) {
        if (const auto known = std::ranges::find(oids, oid, &HashOid::oid); known != oids.end()) {
            finishWithoutParameters(fields);
            return {{.scheme = scheme, .hash = known->hash}};
        }
    }
    if (oid == pssOid)
        return {takePssParameters(fields)};
    if (const auto curve = curveOfOid(oid, Scheme::Eddsa)) {
        fields.finish();
        return {{.scheme = Scheme::Eddsa}, curve};
    }
    if (std::ranges::any_of(otherRsaArcs, [&](std::string_view arc) { return oid.starts_with(arc); }))
        throwOtherHash();
    throw Refusal(Reason::NotRsa, skippedNote(oidName(oid)));
}

Hash digestAlgorithmOf(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    const auto* const hash = std::ranges::find(allHashes, oid, oidOfHash);
    // Some signers name RSA with the hash here, which OpenSSL takes too.
    const auto* const withRsa = std::ranges::find(pkcs1Oids, oid, &HashOid::oid);
    if (hash == allHashes.end() && withRsa == pkcs1Oids.end())
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "The hash is %1, which Sigmill does not support."), oidName(oid)));
    finishWithoutParameters(fields);
    return hash != allHashes.end() ? *hash : withRsa->hash;
}

bool namesShake256(ByteView identifier) {
    return asText(identifier) == "\x06\x09\x60\x86\x48\x01\x65\x03\x04\x02\x12\x02\x02\x02\x00"sv ||
           asText(identifier) == "\x06\x09\x60\x86\x48\x01\x65\x03\x04\x02\x0c"sv;
}

bool namesAHash(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    if (std::ranges::find(allHashes, oid, oidOfHash) != allHashes.end() || namesShake256(identifier))
        return true;
    const EVP_MD* known = EVP_get_digestbyname(oidName(oid).c_str());
    const OpenSslHandle<EVP_MD, EVP_MD_free> usable(
        known != nullptr ? EVP_MD_fetch(nullptr, EVP_MD_get0_name(known), nullptr) : nullptr);
    ERR_clear_error();
    return usable != nullptr;
}

IdentifiedAlgorithm signerAlgorithmOf(ByteView identifier, ByteView digestIdentifier) {
    DerReader fields(identifier);
    if (const std::string_view oid = takeOid(fields); oid == rsaEncryptionOid || oid == ecPublicKeyOid) {
        if (oid == ecPublicKeyOid)
            fields.takeIf(DerTag::Oid);
        finishWithoutParameters(fields);
        return {{.scheme = oid == rsaEncryptionOid ? Scheme::Pkcs1 : Scheme::Ecdsa,
                 .hash = digestAlgorithmOf(digestIdentifier)}};
    }
    const IdentifiedAlgorithm algorithm = signatureAlgorithmOf(identifier);
    if (algorithm.choice.hash && algorithm.choice.hash != digestAlgorithmOf(digestIdentifier))
        throw Refusal(Reason::Mismatch,
                      Note(PHRASE("core", "The signer's digest algorithm is not the hash of its signature.")));
    return algorithm;
}

IdentifiedAlgorithm keyAlgorithmOf(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    if (oid == rsaEncryptionOid)
        return {};
    if (oid == pssOid)
        return {fields.atEnd() ? AlgorithmChoice{.scheme = Scheme::Pss} : takePssParameters(fields)};
    if (oid == ecPublicKeyOid)
        return {.curve = takeCurve(fields)};
    if (const auto curve = curveOfOid(oid, Scheme::Eddsa))
        return {.curve = curve};
    throwOtherKey(oidName(oid));
}

bool isPasswordEncryption(ByteView identifier) {
    DerReader fields(identifier);
    const std::string_view oid = takeOid(fields);
    return oid.starts_with(pkcs5Arc) || oid.starts_with(pkcs12Arc);
}

} // namespace sigmill
