// Keys in ASN.1: DER, PEM, and base64 without its BEGIN and END lines.
#include "base/encoding.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/identifiers.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"

namespace sigmill {
namespace {

/// RSAPublicKey or RSAPrivateKey (RFC 8017, A.1). A modulus whose sign byte is missing is read as OpenSSL reads it.
KeyRef keyFromPkcs1(DerReader numbers) {
    const ByteView first = numbers.take(DerTag::Integer).content;
    // The private key of an elliptic curve also starts with a version.
    if (numbers.nextIs(DerTag::OctetString))
        throwNotRsaKey();
    const ByteView second = numbers.take(DerTag::Integer).content;
    if (numbers.atEnd())
        return makeRsaKey(first, second);
    const ByteView third = numbers.take(DerTag::Integer).content;
    // DSA has three or four more numbers, and RSA six.
    int more = 0;
    for (; numbers.takeIf(DerTag::Integer); ++more) {
    }
    if (more < 6)
        throwNotRsaKey();
    return makeRsaKey(second, third);
}

/// SubjectPublicKeyInfo, or PKCS#8 with or without encryption.
RestrictedKey keyFromWrapping(DerReader fields) {
    const bool isPrivate = fields.takeIf(DerTag::Integer).has_value();
    const ByteView identifier = fields.take(DerTag::Sequence).content;
    if (isPasswordEncryption(identifier))
        throwEncryptedKey();
    const Restriction restriction{keyAlgorithmOf(identifier)};
    ByteView key = fields.take(isPrivate ? DerTag::OctetString : DerTag::BitString).content;
    if (!isPrivate) {
        if (key.empty() || key.front() != 0)
            throwDamagedDer();
        key = key.subspan(1);
    }
    return {keyFromPkcs1(DerReader(key).enter()), restriction};
}

void assignKey(RestrictedKey found, ListedKey& listed) {
    listed.key = std::move(found.key);
    listed.restriction = found.restriction;
}

void readEncodedKey(const EncodedObject& object, ListedKey& listed) {
    // `openssl ecparam -genkey` writes the curve before the key.
    if (object.label.ends_with("PARAMETERS"))
        return;
    Bytes storage;
    const ByteView der = object.der(storage);
    if (!readSshPrivateKey(der, listed))
        readDerKey(der, listed);
}

bool readPemText(std::string_view text, ListedKey& listed) {
    if (!startsAsPem(text))
        return false;
    TextWindow window(text);
    ObjectScanner scanner(window);
    if (const auto object = scanner.next())
        readEncodedKey(*object, listed);
    return true;
}

/// The bytes of a key in hex, base64 or base32. They may be PEM once more, as Kubernetes keeps it.
std::optional<Bytes> decodeBareKey(std::string_view text) {
    Bytes bytes;
    if (decodeCell(text, CellEncoding::Hex, false, bytes) && startsAsDer(asText(bytes)))
        return bytes;
    if (fromPastedBase64(text, bytes) && (startsAsDer(asText(bytes)) || asText(bytes).starts_with(pemBegin)))
        return bytes;
    // Every GNUnet key starts with two lengths of less than 4096.
    if (fromCrockfordBase32(text, bytes) && bytes.size() > RsaKey::minBits / 8 && (bytes[0] | bytes[2]) < 16)
        return bytes;
    return std::nullopt;
}

std::string_view firstLineOf(std::string_view text) {
    text = trimmed(text);
    return trimmed(text.substr(0, text.find_first_of("\r\n")));
}

/// Whether the bytes are a DER element that goes on past their end.
bool isUnfinishedDer(ByteView bytes) {
    const auto header = derHeader(bytes);
    return asText(bytes).starts_with(pemBegin)
               ? asText(bytes).find("-----END") == std::string_view::npos
               : startsAsDer(asText(bytes)) && header && header->size + header->contentSize > bytes.size();
}

} // namespace

RestrictedKey keyFromKeyInfo(ByteView keyInfo) {
    const DerReader fields(keyInfo);
    if (!fields.nextIs(DerTag::Sequence))
        throwDamagedDer();
    return keyFromWrapping(fields);
}

void readSubjectKey(const X509Object& object, ListedKey& listed) {
    listed.addLabel(shortName(object.subject));
    listed.names.push_back({NameKind::Subject, canonicalName(object.subject)});
    listed.names.push_back({NameKind::KeyId, std::string(asText(object.subjectKeyId))});
    assignKey(keyFromKeyInfo(object.keyInfo), listed);
}

void readDerKey(ByteView der, ListedKey& listed) {
    // A TRUSTED CERTIFICATE has more after its first element.
    const DerElement element = DerReader(der).take(DerTag::Sequence);
    if (startsAsX509(element.whole)) {
        const X509Object object = parseX509(element.whole);
        if (object.kind == X509Object::Kind::Crl)
            return;
        readSubjectKey(object, listed);
        listed.addLabel(listed.names.front().kind == NameKind::Label ? "" : listed.key->fingerprint());
        for (const Hash thumbprint : {Hash::Sha1, Hash::Sha256})
            listed.addLabel(toBase64Url(digestOf(thumbprint, element.whole).view()));
        return;
    }
    const DerReader fields(element.content);
    DerReader ahead = fields;
    ahead.takeIf(DerTag::Integer);
    DerReader inner = ahead.nextIs(DerTag::Sequence) ? DerReader(ahead).enter() : ahead;
    if (inner.nextIs(DerTag::Oid) && asText(inner.take().content).starts_with("\x2a\x86\x48\x86\xf7\x0d\x01\x07"))
        throwContainer();
    if (ahead.nextIs(DerTag::Sequence))
        assignKey(keyFromWrapping(fields), listed);
    else
        listed.key = keyFromPkcs1(fields);
}

void readKeyText(std::string_view text, ListedKey& listed) {
    text = trimmed(text);
    if (!readPemText(text, listed) && !readSshLine(text, listed)) {
        const Bytes bytes = decodeBareKey(text).value_or(Bytes());
        if (startsAsDer(asText(bytes)))
            readDerKey(bytes, listed);
        else if (!readPemText(asText(bytes), listed))
            listed.key = keyFromGnunet(bytes);
    }
    if (!listed.key)
        throw Error(Note(PHRASE("core", "The public key is not PEM, base64 DER, or GNUnet's encoding in base32.")));
}

RestrictedKey parsePublicKey(std::string_view text) {
    ListedKey listed;
    readKeyText(text, listed);
    return {std::move(listed.key), listed.restriction};
}

bool startsAsPem(std::string_view head) {
    return head.find(pemBegin) != std::string_view::npos;
}

void listPemOrDerKeys(TextWindow& text, KeyFile& file) {
    ObjectScanner scanner(text);
    while (const auto object = scanner.next())
        file.list(object->line, [&](ListedKey& listed) { readEncodedKey(*object, listed); });
}

bool startsAsBareKey(std::string_view head) {
    const std::string_view line = firstLineOf(head);
    // The head may end within the line. Its start is enough, cut to whole groups of digits.
    return decodeBareKey(line) || decodeBareKey(line.substr(0, 32)) || decodeBareKey(trimmed(head));
}

void listBareKeys(TextWindow& text, KeyFile& file) {
    const auto first = decodeBareKey(firstLineOf(text.first(Source::headSize)));
    if (!first || isUnfinishedDer(*first)) {
        const std::string_view wrapped = wholeKeyText(text);
        file.list(1, [&](ListedKey& listed) { readKeyText(wrapped, listed); });
        return;
    }
    forEachKeyRow(text, 0, [&](std::string_view row, std::uint64_t line) {
        if (!trimmed(row).empty())
            file.list(line, [&](ListedKey& listed) { readKeyText(row, listed); });
    });
}

} // namespace sigmill
