// The JSON serialisations of a JWS, general and flattened (RFC 7515, 7.2).
#pragma once

#include "formats/token/token.h"

namespace sigmill {

bool isJwsJson(const JsonValue& object);

/// The objects that hold a signature and its headers. Throws Error.
std::vector<JsonValue> signaturesOfJws(const JsonValue& object);
/// For one of those, as views into its document. Throws Error.
JwsParts partsOfJws(const JsonValue& object, const JsonValue& signature, JsonParser& headerParser);

} // namespace sigmill
