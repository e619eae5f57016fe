// Keys in ASN.1: DER, PEM, and base64 without its BEGIN and END lines.
#include "base/encoding.h"
#include "crypto/openssl_handle.h"
#include "keys/curve_keys.h"
#include "keys/foreign_formats.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/cms.h"
#include "syntax/asn1/identifiers.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/cell_bytes.h"
#include "syntax/line_cursor.h"
#include "syntax/text.h"

#include <openssl/err.h>
#include <openssl/x509.h>

namespace sigmill {
namespace {

/// The public half of a private key on a curve, which its file need not hold.
KeyRef publicHalfOf(ByteView privateKey) {
    const std::uint8_t* next = privateKey.data();
    return publicKeyOf(d2i_AutoPrivateKey(nullptr, &next, static_cast<long>(privateKey.size())));
}

/// RSAPublicKey or RSAPrivateKey (RFC 8017, A.1). A modulus whose sign byte is missing is read as OpenSSL reads it.
KeyRef keyFromPkcs1(DerReader numbers) {
    const ByteView first = numbers.take(DerTag::Integer).content;
    const ByteView second = numbers.take(DerTag::Integer).content;
    if (numbers.atEnd())
        return makeRsaKey(first, second);
    const ByteView third = numbers.take(DerTag::Integer).content;
    // DSA has three or four more numbers, and RSA six.
    int more = 0;
    for (; numbers.takeIf(DerTag::Integer); ++more) {
    }
    if (more < 6)
        throwOtherKey("DSA");
    return makeRsaKey(second, third);
}

/// The content of a SubjectPublicKeyInfo, or of PKCS#8 with or without encryption. Only PKCS#8 needs its `whole`.
RestrictedKey keyFromWrapping(DerReader fields, ByteView whole = {}) {
    const bool isPrivate = fields.takeIf(DerTag::Integer).has_value();
    const ByteView identifier = fields.take(DerTag::Sequence).content;
    if (isPasswordEncryption(identifier))
        throwEncryptedKey();
    const auto [algorithm, curve] = keyAlgorithmOf(identifier);
    if (curve && isPrivate)
        return {publicHalfOf(whole)};
    ByteView key = fields.take(isPrivate ? DerTag::OctetString : DerTag::BitString).content;
    if (!isPrivate) {
        if (key.empty() || key.front() != 0)
            throwDamagedDer();
        key = key.subspan(1);
    }
    return {curve ? makeCurveKey(*curve, key) : keyFromPkcs1(DerReader(key).enter()), {algorithm}};
}

/// `openssl ecparam -genkey` writes the curve before the key.
bool holdsNoKey(const EncodedObject& object) {
    return object.form == EncodedObject::Form::Text ||
           (object.form == EncodedObject::Form::Pem && object.label.ends_with("PARAMETERS"));
}

/// Whoever signs a message chooses its certificates, so only those of a plain bundle are loaded.
SignedData plainBundle(ByteView ber) {
    SignedData bundle = parseSignedData(ber);
    if (!bundle.signers.empty())
        throw Refusal(Reason::Unsupported,
                      Note(PHRASE("core", "This is a signed message, and no bundle of keys. To trust its certificates, "
                                          "take them out with openssl pkcs7 -print_certs.")));
    return bundle;
}

/// Where there is room for `bundled`, the object may also be a PKCS#7 bundle. Those are views into `storage`.
void readEncodedKey(const EncodedObject& object, ListedKey& listed, Bytes& storage, SignedData* bundled = nullptr) {
    if (holdsNoKey(object))
        return;
    listed.isCrl = object.label.ends_with("CRL") || startsAsCrl(asBytes(object.body));
    refuseForeignBlock(object.label);
    const ByteView der = object.der(storage);
    if (bundled != nullptr && startsAsSignedData(der))
        *bundled = plainBundle(der);
    else if (!readSshPrivateKey(der, listed))
        readDerKey(der, listed);
}

/// A key file of another kind that was joined to a PEM file must not lose its revocations.
void keepForeignRevocations(const EncodedObject& object, KeyFile& file) {
    if (object.label.starts_with("PGP PUBLIC KEY"))
        throw Refusal(Reason::Unsupported,
                      foreignKeys(std::string(pemBegin).append(object.label)).tagged(NoteTag::MayHideRevocation));
    if (object.form != EncodedObject::Form::Text)
        return;
    for (LineCursor lines(object.body, object.line); !lines.atEnd();)
        if (const std::string_view line = trimmed(lines.take()); line.starts_with("@revoked"))
            file.list(lines.line(), [&](ListedKey& listed) { readSshLine(line, listed); });
}

bool readPemText(std::string_view text, ListedKey& listed) {
    if (!startsAsPem(text))
        return false;
    // The secret may follow the block that is read.
    listed.isPrivate = text.find("PRIVATE KEY") != std::string_view::npos;
    TextWindow window(text);
    ObjectScanner scanner(window);
    auto object = scanner.next();
    while (object && holdsNoKey(*object))
        object = scanner.next();
    if (Bytes storage; object)
        readEncodedKey(*object, listed, storage);
    return true;
}

/// The bytes of a key in hex, base64 or base32. They may be PEM once more, as Kubernetes keeps it.
std::optional<Bytes> decodeBareKey(std::string_view text) {
    Bytes bytes;
    const auto isBinaryKey = [&] {
        return startsAsDer(asText(bytes)) || startsAsWindowsBlob(asText(bytes)) || startsAsCoseKey(asText(bytes));
    };
    if (decodeCell(text, CellEncoding::Hex, false, bytes) && isBinaryKey())
        return bytes;
    if (fromPastedBase64(text, bytes) && (isBinaryKey() || asText(bytes).starts_with(pemBegin)))
        return bytes;
    // Every GNUnet key starts with two lengths of less than 4096.
    if (fromCrockfordBase32(text, bytes) && bytes.size() > RsaKey::minBits / 8 && (bytes[0] | bytes[2]) < 16)
        return bytes;
    return std::nullopt;
}

/// A curve's point in hex or base64. No key in DER has both a point's length and its first byte.
std::optional<Bytes> decodePoint(std::string_view text) {
    Bytes bytes;
    if (!decodeCell(text, CellEncoding::HexOrBase64, false, bytes))
        return std::nullopt;
    // PKCS#11's CKA_EC_POINT is the point within an OCTET STRING.
    if (const auto header = derHeader(bytes); !looksLikePoint(bytes) && header &&
                                              DerTag{bytes[0]} == DerTag::OctetString &&
                                              header->size + header->contentSize == bytes.size())
        bytes.erase(bytes.begin(), bytes.begin() + static_cast<std::ptrdiff_t>(header->size));
    return looksLikePoint(bytes) ? std::optional(bytes) : std::nullopt;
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

KeyRef publicKeyOf(EVP_PKEY* decoded) {
    const OpenSslHandle<EVP_PKEY, EVP_PKEY_free> key(decoded);
    Bytes spki(key ? static_cast<std::size_t>(std::max(i2d_PUBKEY(key.get(), nullptr), 0)) : 0);
    if (std::uint8_t* out = spki.data(); !spki.empty())
        i2d_PUBKEY(key.get(), &out);
    ERR_clear_error();
    if (spki.empty())
        throw Error(Note(PHRASE("core", "The key is damaged or cut short.")));
    return keyFromKeyInfo(DerReader(spki).take(DerTag::Sequence).content).key;
}

void readSubjectKey(const X509Object& object, ListedKey& listed) {
    listed.addLabel(shortName(object.subject));
    listed.names.push_back({NameKind::Subject, canonicalName(object.subject)});
    listed.names.push_back({NameKind::KeyId, std::string(asText(object.subjectKeyId))});
    listed = keyFromKeyInfo(object.keyInfo);
}

void readDerKey(ByteView der, ListedKey& listed) {
    listed.isCrl |= startsAsCrl(der);
    // A TRUSTED CERTIFICATE has more after its first element.
    const DerElement element = DerReader(der).take(DerTag::Sequence);
    if (startsAsX509(element.whole)) {
        const X509Object object = parseX509(element.whole);
        if (object.kind == X509Object::Kind::Crl) {
            listed.crl = asText(element.whole);
            return;
        }
        readSubjectKey(object, listed);
        if (object.kind == X509Object::Kind::Certificate) {
            listed.names.push_back({NameKind::IssuerAndSerial, issuerAndSerial(object.issuer, object.serial)});
            listed.certificate = asText(element.whole);
        }
        listed.addLabel(listed.names.front().kind == NameKind::Label ? "" : listed.key->fingerprint());
        for (const Hash thumbprint : {Hash::Sha1, Hash::Sha256})
            listed.addLabel(toBase64Url(digestOf(thumbprint, element.whole).view()));
        if (const ByteView serial = withoutLeadingZeros(object.serial); serial.size() >= shortestSerialName)
            listed.addLabel(toHex(serial));
        return;
    }
    refuseForeignKeys(asText(element.whole));
    refuseForeignSignedObject(asText(element.whole));
    const DerReader fields(element.content);
    DerReader ahead = fields;
    // Each private form starts with its version.
    const auto number = ahead.takeIf(DerTag::Integer);
    listed.isPrivate |= number && number->content.size() == 1;
    if (ahead.nextIs(DerTag::Sequence))
        listed = keyFromWrapping(fields, element.whole);
    else if (ahead.nextIs(DerTag::OctetString)) // ECPrivateKey (RFC 5915)
        listed.key = publicHalfOf(element.whole);
    else
        listed.key = keyFromPkcs1(fields);
}

void requireKey(const EncodedObject& object) {
    constexpr std::string_view encrypted = "Proc-Type: 4,ENCRYPTED";
    if (trimmed(object.body).starts_with(encrypted))
        return;
    Bytes storage;
    const ByteView der = object.der(storage);
    refuseForeignSignedObject(asText(der));
    ListedKey listed;
    try {
        if (readSshPrivateKey(der, listed))
            return;
        DerReader whole(der);
        whole.take();
        whole.finish();
        if (!object.label.ends_with("PARAMETERS"))
            readDerKey(der, listed);
    } catch (const Error& error) {
        // A key that cannot be used is still a key.
        if (reasonOf(error) == Reason::Malformed)
            throw;
    }
}

void readKeyText(std::string_view text, ListedKey& listed) {
    text = trimmed(text);
    if (const auto point = decodePoint(text)) {
        listed.key = keyFromPoint(*point);
    } else if (!readPemText(text, listed) && !readSshLine(text, listed)) {
        const Bytes bytes = decodeBareKey(text).value_or(Bytes());
        if (startsAsDer(asText(bytes)))
            readDerKey(bytes, listed);
        else if (startsAsWindowsBlob(asText(bytes)))
            readWindowsBlob(bytes, listed);
        else if (startsAsCoseKey(asText(bytes)))
            refuseForeignKeys(asText(bytes));
        else if (!readPemText(asText(bytes), listed))
            listed.key = keyFromGnunet(bytes);
    }
    if (!listed.key)
        throw Error(Note(PHRASE(
            "core",
            "The public key is not PEM, DER or a curve's point in base64 or hex, an OpenSSH line, or GNUnet's base32.")));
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
    Bytes storage;
    bool isDisarmed = false;
    while (const auto object = scanner.next()) {
        if (!isDisarmed)
            keepForeignRevocations(*object, file);
        // GnuPG keeps a revocation at hand, with a colon before its BEGIN line.
        isDisarmed = object->form == EncodedObject::Form::Text && object->body.ends_with("\n:");
        SignedData bundled;
        file.list(object->line, [&](ListedKey& listed) { readEncodedKey(*object, listed, storage, &bundled); });
        const auto listEach = [&](std::span<const DerElement> elements, X509Object::Kind kind) {
            for (const DerElement& element : elements)
                file.list(object->line, [&](ListedKey& listed) {
                    listed.isCrl = kind == X509Object::Kind::Crl;
                    readDerKey(parseEmbedded(element, kind).whole, listed);
                });
        };
        listEach(bundled.certificates, X509Object::Kind::Certificate);
        listEach(bundled.crls, X509Object::Kind::Crl);
    }
}

bool startsAsBareKey(std::string_view head) {
    const std::string_view line = firstLineOf(head);
    // The head may end within the line. Its start is enough, cut to whole groups of digits.
    return decodeBareKey(line) || decodeBareKey(line.substr(0, 32)) || decodeBareKey(trimmed(head));
}

bool startsAsPoint(std::string_view head) {
    return decodePoint(firstLineOf(head)) || decodePoint(trimmed(head));
}

void listBareKeys(TextWindow& text, KeyFile& file) {
    const std::string_view head = text.first(Source::headSize);
    const auto first = decodeBareKey(firstLineOf(head));
    const bool isWrapped =
        first ? isUnfinishedDer(*first) || startsAsWindowsBlob(asText(*first)) : !startsAsPoint(head);
    if (isWrapped || decodePoint(trimmed(head))) {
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
