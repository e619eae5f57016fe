#include "formats/x509/object_decoding.h"

#include "keys/foreign_formats.h"
#include "syntax/asn1/der.h"

namespace sigmill {

std::optional<X509Object> decodeX509(const EncodedObject& encoded, Bytes& storage) {
    const bool isKey = encoded.label.ends_with("KEY") || encoded.label.ends_with("PARAMETERS");
    if (encoded.form == EncodedObject::Form::Text ||
        (isKey && !(fromPastedBase64(encoded.body, storage) && startsAsX509(storage))))
        return std::nullopt;
    refuseForeignBlock(encoded.label);
    const ByteView der = encoded.der(storage);
    if (!startsAsX509(der)) {
        refuseForeignSignedObject(asText(der));
        if (encoded.label.empty())
            return std::nullopt;
    }
    // OpenSSL keeps its trust settings after the certificate.
    return parseX509(encoded.label == "TRUSTED CERTIFICATE" ? DerReader(der).take().whole : der);
}

void forEachX509In(const EncodedObject& encoded, Bytes& storage, const std::function<void(const X509Object&)>& take) {
    if (const auto object = decodeX509(encoded, storage); object && object->kind != X509Object::Kind::Request)
        take(*object);
}

} // namespace sigmill
