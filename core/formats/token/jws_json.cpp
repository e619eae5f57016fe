#include "formats/token/jws_json.h"

#include "base/encoding.h"
#include "base/excerpt.h"

#include <algorithm>

namespace sigmill {
namespace {

bool hasJoseHeader(const JsonValue& signature) {
    const auto header = signature.find("header");
    const std::string_view text = signature.textOf("protected");
    return signature.find("signature") &&
           (text.starts_with("ey") || text.starts_with("ew") || (header && header->find("alg")));
}

void refuseRepeatedMember(const JsonValue& object) {
    if (const auto twice = object.duplicateMember())
        throw Error(Note(PHRASE("core", "The record has %1 twice."), excerpt(*twice)));
}

/// Empty if it is absent.
std::string_view jwsMember(const JsonValue& object, std::string_view name) {
    const auto member = object.find(name);
    if (!member || member->type() == JsonValue::Type::Null)
        return {};
    if (const auto text = member->string())
        return *text;
    throw Error(Note(PHRASE("core", "The record's %1 is not a string."), name));
}

/// The text between an object's braces.
std::string headerMembers(const std::optional<JsonValue>& header) {
    if (!header || header->type() != JsonValue::Type::Object)
        throw Error(Note(PHRASE("core", "A header of the JWS is not a JSON object.")));
    const std::string text = header->json();
    return text.substr(1, text.size() - 2);
}

/// A name that is in both headers is then in this one twice, which is refused as RFC 7515, 7.2.1 demands.
std::string joinHeaders(std::string_view encoded, const JsonValue& unprotected, JsonParser& json) {
    if (unprotected.find("crit") || unprotected.find("b64"))
        throw Error(Note(PHRASE("core", "The JWS has crit or b64 outside its protected header.")));
    Bytes decoded;
    const bool isReadable = fromBase64(encoded, decoded) && decoded.size() <= JsonParser::largeText;
    const std::string first = encoded.empty() ? "" : headerMembers(json.parse(isReadable ? asText(decoded) : ""));
    const std::string second = headerMembers(unprotected);
    return toBase64Url(asBytes('{' + first + (first.empty() || second.empty() ? "" : ",") + second + '}'));
}

/// RFC 9901, 8.1. These members count only in an unprotected header, and must not pass unchecked elsewhere.
bool hasPresentation(const JsonValue& object) {
    return object.find("disclosures") || object.find("kb_jwt");
}

Presentation presentationIn(const JsonValue& header) {
    Presentation presentation{.keyBinding = jwsMember(header, "kb_jwt")};
    const auto disclosures = header.find("disclosures");
    if (!disclosures || disclosures->type() != JsonValue::Type::Array)
        throw Error(Note(PHRASE("core", "The SD-JWT's disclosures are not an array.")));
    for (const JsonValue& disclosure : disclosures->elements())
        presentation.disclosures.push_back(disclosure.string().value_or(""));
    return presentation;
}

} // namespace

bool isJwsJson(const JsonValue& object) {
    const auto signatures = object.find("signatures");
    return hasJoseHeader(object) || (signatures && std::ranges::any_of(signatures->elements(), hasJoseHeader));
}

std::vector<JsonValue> signaturesOfJws(const JsonValue& object) {
    // Each signature costs a pass over the payload.
    constexpr std::size_t mostSignatures = 1000;
    refuseRepeatedMember(object);
    const auto signatures = object.find("signatures");
    if (object.find("token") || (signatures && object.find("signature")))
        throw Error(Note(PHRASE("core", "The record has both %1 and %2. Keep one of them."),
                         object.find("token") ? "token" : "signature", signatures ? "signatures" : "signature"));
    std::vector<JsonValue> all = signatures ? signatures->elements() : std::vector{object};
    if (all.size() > mostSignatures)
        throw Error(Note(PHRASE("core", "It has more than %1 signatures."), mostSignatures));
    return all;
}

JwsParts partsOfJws(const JsonValue& object, const JsonValue& signature, JsonParser& headerParser) {
    JwsParts parts{jwsMember(signature, "protected"), jwsMember(object, "payload"), jwsMember(signature, "signature")};
    refuseRepeatedMember(signature);
    if (hasPresentation(object) || hasPresentation(signature))
        throw Error(Note(PHRASE("core", "The JWS has disclosures or kb_jwt outside its unprotected header.")));
    const auto unprotected = signature.find("header");
    if (!unprotected || unprotected->type() == JsonValue::Type::Null)
        return parts;
    parts.joinedHeader = joinHeaders(parts.protectedHeader, *unprotected, headerParser);
    if (hasPresentation(*unprotected))
        parts.presentation = presentationIn(*unprotected);
    return parts;
}

} // namespace sigmill
