#include "bench/pool_certificates.h"

#include "bench/filler.h"
#include "crypto/der_writing.h"
#include "crypto/ecdsa/ecdsa.h"
#include "syntax/asn1/der.h"

namespace sigmill {
namespace {

using namespace std::string_view_literals;

/// Anything whose bytes can stand in a DER element.
struct DerPart {
    DerPart(const Bytes& made) : bytes(made) {}
    DerPart(const std::string& text) : bytes(asBytes(text)) {}
    DerPart(std::string_view text) : bytes(asBytes(text)) {}
    ByteView bytes;
};

Bytes tagged(DerTag tag, std::initializer_list<DerPart> parts) {
    Bytes content;
    for (const DerPart& part : parts)
        content.insert(content.end(), part.bytes.begin(), part.bytes.end());
    return derElement(static_cast<std::uint8_t>(tag), content);
}

Bytes sequenceOf(std::initializer_list<DerPart> parts) {
    return tagged(DerTag::Sequence, parts);
}

Bytes oidElement(std::string_view oid) {
    return tagged(DerTag::Oid, {oid});
}

/// RFC 4055, 3.1 and 5; RFC 5758, 3.2; RFC 8410, 3.
Bytes certificateAlgorithm(const Algorithm& algorithm) {
    constexpr auto null = "\x05\x00"sv;
    if (algorithm.scheme == Scheme::Eddsa)
        return sequenceOf({oidElement("\x2b\x65\x70")});
    if (algorithm.scheme == Scheme::Ecdsa)
        return sequenceOf({oidElement(algorithm.hash == Hash::Sha384 ? "\x2a\x86\x48\xce\x3d\x04\x03\x03"
                                                                     : "\x2a\x86\x48\xce\x3d\x04\x03\x02")});
    if (algorithm.scheme == Scheme::Pkcs1)
        return sequenceOf({oidElement("\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0b"), null});
    const Bytes sha256 = sequenceOf({oidElement("\x60\x86\x48\x01\x65\x03\x04\x02\x01"), null});
    const Bytes mask = sequenceOf({oidElement("\x2a\x86\x48\x86\xf7\x0d\x01\x01\x08"), sha256});
    return sequenceOf({oidElement("\x2a\x86\x48\x86\xf7\x0d\x01\x01\x0a"),
                       sequenceOf({tagged(DerTag::Explicit0, {sha256}), tagged(DerTag::Explicit1, {mask}),
                                   tagged(DerTag::Explicit2, {"\x02\x01\x20"sv})})});
}

Bytes nameAttribute(std::string_view oid, DerTag type, std::string_view text) {
    return tagged(DerTag::Set, {sequenceOf({oidElement(oid), tagged(type, {text})})});
}

Bytes testIssuerName(std::size_t key) {
    return sequenceOf({nameAttribute("\x55\x04\x06", DerTag::PrintableString, "ZZ"),
                       nameAttribute("\x55\x04\x0a", DerTag::Utf8String, "Sigmill tests"),
                       nameAttribute("\x55\x04\x03", DerTag::Utf8String, Pool::keyName(key))});
}

Bytes testKeyId(const PublicKey& key) {
    const Digest digest = digestOf(Hash::Sha1, key.numbers());
    return {digest.bytes.data(), digest.bytes.data() + digest.size};
}

Bytes extensionOf(std::string_view oid, DerPart value, bool critical = false) {
    return sequenceOf({oidElement(oid), critical ? "\x01\x01\xff"sv : ""sv, tagged(DerTag::OctetString, {value})});
}

/// What a public web server's certificate has besides its names. At RSA-2048 they make it 1,790 bytes of PEM.
Bytes webServerExtensions(Filler& filler) {
    const auto address = [](std::string_view url) { return tagged(DerTag{0x86}, {url}); };
    static const Bytes fixed = [&] {
        const Bytes all = sequenceOf(
            {extensionOf("\x55\x1d\x25", sequenceOf({oidElement("\x2b\x06\x01\x05\x05\x07\x03\x01"),
                                                     oidElement("\x2b\x06\x01\x05\x05\x07\x03\x02")})),
             extensionOf("\x2b\x06\x01\x05\x05\x07\x01\x01",
                         sequenceOf({sequenceOf(
                             {oidElement("\x2b\x06\x01\x05\x05\x07\x30\x02"), address("http://ca.example.com/")})})),
             extensionOf("\x55\x1d\x20", sequenceOf({sequenceOf({oidElement("\x67\x81\x0c\x01\x02\x01")})}))});
        const ByteView content = DerReader(all).take().content;
        return Bytes(content.begin(), content.end());
    }();
    // Two signed certificate timestamps of the right form (RFC 6962, 3.3), from no log.
    std::string stamps("\x00\xf0"sv);
    for (int stamp = 0; stamp < 2; ++stamp) {
        (stamps += "\x00\x76\x00"sv) += asText(filler.bytes(32));
        (stamps += "\x00\x00\x01\x9b\x76\xda\xa8\x00\x00\x00\x04\x03\x00\x47"sv) += asText(filler.bytes(71));
    }
    Bytes extensions = extensionOf("\x2b\x06\x01\x04\x01\xd6\x79\x02\x04\x02", tagged(DerTag::OctetString, {stamps}));
    extensions.insert(extensions.begin(), fixed.begin(), fixed.end());
    return extensions;
}

/// A new modulus costs only random bytes, since nobody needs its factors. A new point would cost arithmetic.
Bytes testSubjectKey(const PublicKey& issuer, Filler& filler) {
    Bytes info = issuer.spki();
    if (issuer.family() == Family::Rsa) {
        // The modulus' last byte, which makes it odd, and the exponent's element stay.
        const Bytes middle = filler.bytes(issuer.signatureSize() - 2);
        std::ranges::copy_backward(middle, info.end() - 6);
    }
    return info;
}

} // namespace

Bytes poolSignedPart(const Pool& pool, std::size_t record) {
    Filler filler(pool.spec().seed, record);
    const PublicKey& key = *pool.keys()[pool.keyOf(record)];
    const bool isIssuer = record < pool.keys().size();
    const bool realistic = pool.spec().realistic;
    const Bytes issuer = testIssuerName(pool.keyOf(record));
    const Bytes keyId = testKeyId(key);
    const std::string host = "host-" + std::to_string(record + 1) + ".example.com";
    Bytes serial = filler.bytes(18);
    serial.front() = 1;

    const Bytes constraints = extensionOf("\x55\x1d\x13", isIssuer ? "\x30\x03\x01\x01\xff"sv : "\x30\x00"sv, true);
    const Bytes usage = extensionOf("\x55\x1d\x0f", isIssuer ? "\x03\x02\x01\x06"sv : "\x03\x02\x07\x80"sv, true);
    const Bytes ownId = extensionOf("\x55\x1d\x0e", tagged(DerTag::OctetString, {isIssuer ? keyId : filler.bytes(20)}));
    const Bytes issuerId = extensionOf("\x55\x1d\x23", sequenceOf({tagged(DerTag::Implicit0, {keyId})}));
    const Bytes alias = realistic ? tagged(DerTag::Implicit2, {"www." + host}) : Bytes();
    const Bytes names =
        isIssuer ? Bytes() : extensionOf("\x55\x1d\x11", sequenceOf({tagged(DerTag::Implicit2, {host}), alias}));
    const Bytes more = realistic && !isIssuer ? webServerExtensions(filler) : Bytes();
    return sequenceOf(
        {"\xa0\x03\x02\x01\x02"sv, derInteger(serial), certificateAlgorithm(pool.algorithm()), issuer,
         sequenceOf({tagged(DerTag::UtcTime, {"250101000000Z"sv}), tagged(DerTag::UtcTime, {"450101000000Z"sv})}),
         isIssuer ? issuer : sequenceOf({nameAttribute("\x55\x04\x03", DerTag::Utf8String, host)}),
         isIssuer ? key.spki() : testSubjectKey(key, filler),
         tagged(DerTag::Explicit3, {sequenceOf({usage, constraints, ownId, issuerId, names, more})})});
}

Bytes poolCertificate(const Pool& pool, std::size_t record) {
    const ByteView signature = pool.signature(record);
    const Bytes encoded =
        pool.algorithm().scheme == Scheme::Ecdsa ? ecdsaAsDer(signature) : Bytes(signature.begin(), signature.end());
    return sequenceOf({poolSignedPart(pool, record), certificateAlgorithm(pool.algorithm()),
                       tagged(DerTag::BitString, {"\0"sv, encoded})});
}

void appendPemCertificate(ByteView der, std::string& text) {
    constexpr std::size_t lineDigits = 64;
    const std::string digits = toBase64(der);
    text += "-----BEGIN CERTIFICATE-----\n";
    for (std::size_t at = 0; at < digits.size(); at += lineDigits)
        text.append(digits, at, lineDigits) += '\n';
    text += "-----END CERTIFICATE-----\n";
}

} // namespace sigmill
