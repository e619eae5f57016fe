// The JSON serialisations of a JWS, general and flattened (RFC 7515, 7.2).
#pragma once

#include "formats/token/token.h"

namespace sigmill {

bool isJwsJson(const JsonValue& object);

/// One of its signatures, as views into its document. It is not copied, since `parts` points into it.
class JwsJsonSignature {
public:
    /// `signature` is one of `signaturesOfJws(object)`. Throws Error.
    JwsJsonSignature(const JsonValue& object, const JsonValue& signature, JsonParser& headerParser);
    JwsJsonSignature(const JwsJsonSignature&) = delete;
    JwsJsonSignature& operator=(const JwsJsonSignature&) = delete;

    JwsParts parts;

private:
    std::string wholeHeader_;
};

/// The objects that hold a signature and its headers. Throws Error.
std::vector<JsonValue> signaturesOfJws(const JsonValue& object);

} // namespace sigmill
