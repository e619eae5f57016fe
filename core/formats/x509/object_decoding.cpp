#include "formats/x509/object_decoding.h"

#include "keys/foreign_formats.h"

namespace sigmill {
namespace {

void forEachX509InMessage(const SignedData& data, const std::function<void(const X509Object&)>& take,
                          const TakeSignedData& takeSignedData) {
    const auto takeEach = [&](std::span<const DerElement> elements, X509Object::Kind kind) {
        for (const DerElement& element : elements) {
            try {
                take(parseEmbedded(element, kind));
            } catch (const Error&) {
                continue;
            }
        }
    };
    takeEach(data.certificates, X509Object::Kind::Certificate);
    takeEach(data.crls, X509Object::Kind::Crl);
    if (takeSignedData)
        takeSignedData(data);
    const auto takeInner = [&](const SignedData& inner) { forEachX509InMessage(inner, take, takeSignedData); };
    forEachMessageIn(data, takeInner);
    forEachAttachedTo(data, takeInner);
}

} // namespace

DecodedObject decodeObject(const EncodedObject& encoded, Bytes& storage) {
    const bool isKey = encoded.label.ends_with("KEY") || encoded.label.ends_with("PARAMETERS");
    if (encoded.form == EncodedObject::Form::Text ||
        (isKey && !(fromPastedBase64(encoded.body, storage) && (startsAsX509(storage) || startsAsSignedData(storage)))))
        return {};
    refuseForeignBlock(encoded.label);
    const ByteView der = encoded.der(storage);
    if (!startsAsX509(der)) {
        if (startsAsSignedData(der))
            return parseSignedData(der);
        refuseForeignSignedObject(asText(der));
        if (encoded.label.empty())
            return {};
    }
    // OpenSSL keeps its trust settings after the certificate.
    return parseX509(encoded.label == "TRUSTED CERTIFICATE" ? DerReader(der).take().whole : der);
}

void forEachX509In(const EncodedObject& encoded, const std::function<void(const X509Object&)>& take,
                   const TakeSignedData& takeSignedData) {
    thread_local Bytes storage;
    const DecodedObject decoded = decodeObject(encoded, storage);
    if (const auto* object = std::get_if<X509Object>(&decoded); object && object->kind != X509Object::Kind::Request)
        take(*object);
    if (const auto* data = std::get_if<SignedData>(&decoded))
        forEachX509InMessage(*data, take, takeSignedData);
}

} // namespace sigmill
