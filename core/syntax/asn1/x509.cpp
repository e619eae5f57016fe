#include "syntax/asn1/x509.h"

#include "base/encoding.h"
#include "base/note.h"
#include "syntax/asn1/openssl_objects.h"
#include "syntax/asn1/x509_extensions.h"
#include "syntax/time.h"

#include <fmt/format.h>
#include <openssl/asn1.h>
#include <openssl/err.h>

#include <algorithm>
#include <ctime>

namespace sigmill {
namespace {

bool nextIsTime(const DerReader& fields) {
    return fields.nextIs(DerTag::UtcTime) || fields.nextIs(DerTag::GeneralizedTime);
}

/// A key identifier only helps to find the issuer, so one that is encoded wrongly counts as missing.
void readKeyIds(DerReader& fields, DerTag tag, X509Object& object) {
    if (!fields.nextIs(tag))
        return;
    object.extensions = fields.enter(tag).take(DerTag::Sequence).content;
    for (DerReader extensions(object.extensions); !extensions.atEnd();) {
        const Extension extension = takeExtension(extensions);
        if (extension.id() == ExtensionId::SubjectKeyId)
            object.subjectKeyId = contentIfTagged(extension.value, DerTag::OctetString);
        else if (extension.id() == ExtensionId::AuthorityKeyId)
            object.authorityKeyId =
                contentIfTagged(contentIfTagged(extension.value, DerTag::Sequence), DerTag::Implicit0);
    }
}

void readSignedPart(DerReader fields, X509Object& object) {
    const bool hasCertificateVersion = fields.takeIf(DerTag::Explicit0).has_value();
    const auto number = fields.takeIf(DerTag::Integer);
    // The three differ only after their first two sequences.
    const ByteView first = fields.take(DerTag::Sequence).content;
    const ByteView second = fields.take(DerTag::Sequence).content;
    // A request signs itself, so nothing that could pass for a certificate elsewhere may be taken for one.
    if (!hasCertificateVersion && (fields.atEnd() || fields.takeIf(DerTag::Explicit0))) {
        fields.finish();
        object.kind = X509Object::Kind::Request;
        object.signedAlgorithm = object.algorithm;
        object.subject = first;
        object.keyInfo = second;
        return;
    }
    object.signedAlgorithm = first;
    object.issuer = second;
    if (nextIsTime(fields)) {
        object.kind = X509Object::Kind::Crl;
        object.notBefore = fields.take().whole;
        if (nextIsTime(fields))
            object.notAfter = fields.take().whole;
        if (const auto entries = fields.takeIf(DerTag::Sequence))
            object.entries = entries->content;
        readKeyIds(fields, DerTag::Explicit0, object);
    } else {
        object.serial = number ? number->content : ByteView();
        const ByteView validity = fields.take(DerTag::Sequence).content;
        if (const auto header = derHeader(validity)) {
            object.notBefore = validity.first(std::min(validity.size(), header->size + header->contentSize));
            object.notAfter = validity.subspan(object.notBefore.size());
        }
        object.subject = fields.take(DerTag::Sequence).content;
        object.keyInfo = fields.take(DerTag::Sequence).content;
        fields.takeIf(DerTag::Implicit1);
        fields.takeIf(DerTag::Implicit2);
        readKeyIds(fields, DerTag::Explicit3, object);
    }
    fields.finish();
}

} // namespace

bool startsAsX509(ByteView der) {
    // A time-stamp's reply also starts with a number within two sequences, and the inner one holds only that.
    constexpr std::size_t statusSize = 3;
    for (int depth = 0; depth < 2; ++depth) {
        const auto header = derHeader(der);
        if (!header || DerTag{der[0]} != DerTag::Sequence || header->contentSize == statusSize)
            return false;
        der = der.subspan(header->size);
    }
    const DerReader fields(der);
    return fields.nextIs(DerTag::Explicit0) || fields.nextIs(DerTag::Integer) || fields.nextIs(DerTag::Sequence);
}

bool startsAsCrl(ByteView der) {
    if (!startsAsX509(der))
        return false;
    for (int depth = 0; depth < 2; ++depth)
        der = der.subspan(derHeader(der)->size);
    try {
        DerReader fields(der);
        fields.takeIf(DerTag::Integer);
        fields.take(DerTag::Sequence);
        fields.take(DerTag::Sequence);
        return nextIsTime(fields);
    } catch (const Error&) {
        return false;
    }
}

bool hasStrictTimeForm(ByteView time) {
    const std::string_view text = asText(time);
    return text.ends_with('Z') &&
           ((text.size() == 15 && text.starts_with("\x17\x0d")) || (text.size() == 17 && text.starts_with("\x18\x0f")));
}

std::optional<std::int64_t> secondsOf(ByteView time) {
    // OpenSSL reads the other spellings, under libc's time zone lock.
    const std::string_view text = asText(time);
    if (hasStrictTimeForm(time)) {
        const std::string_view digits(&text[2], text.size() - 3);
        return digits.size() == 12 ? parseCompactTime(digits[0] < '5' ? 20 : 19, digits) : parseCompactTime(digits);
    }
    const auto parsed = time.empty() ? nullptr : decodeDer<d2i_ASN1_TIME, ASN1_TIME_free>(time);
    std::tm parts{};
    if (parsed && ASN1_TIME_to_tm(parsed.get(), &parts) == 1)
        return parseCompactTime(fmt::format("{:04}{:02}{:02}{:02}{:02}{:02}", parts.tm_year + 1900, parts.tm_mon + 1,
                                            parts.tm_mday, parts.tm_hour, parts.tm_min, parts.tm_sec));
    ERR_clear_error();
    return std::nullopt;
}

std::string issuerAndSerial(ByteView issuer, ByteView serial) {
    return canonicalName(issuer) + '#' + toHex(serial);
}

X509Object parseSignedPart(ByteView der) {
    X509Object object;
    readSignedPart(DerReader(der).enter(), object);
    return object;
}

X509Object parseX509(ByteView der) {
    DerReader whole(der);
    DerReader fields = whole.enter();
    whole.finish();
    X509Object object;
    object.whole = der;
    const DerElement signedPart = fields.take(DerTag::Sequence);
    object.signedPart = signedPart.whole;
    object.algorithm = fields.take(DerTag::Sequence).content;
    const ByteView bits = fields.take(DerTag::BitString).content;
    fields.finish();
    if (bits.empty())
        throwDamagedDer();
    object.unusedBits = bits.front();
    object.signature = bits.subspan(1);
    readSignedPart(DerReader(signedPart.content), object);
    return object;
}

} // namespace sigmill
