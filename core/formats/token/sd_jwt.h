// Selective disclosure (RFC 9901): ISSUER-JWT~DISCLOSURE~...~, and after that perhaps the holder's key-binding JWT.
#pragma once

#include "syntax/json.h"

namespace sigmill {

/// The disclosures after the first tilde of `text`. None if there is no tilde, or if what follows is not an SD-JWT's.
std::optional<std::vector<std::string_view>> disclosuresIn(std::string_view text);

/// `token`, which `findToken` found in `text`, with the rest of its SD-JWT if that follows.
std::string_view withDisclosures(std::string_view token, std::string_view text);

/// Throws Refusal unless the issuer's payload has each disclosure's digest, itself or through other disclosures, and
/// Error if that cannot be told.
void requireDisclosed(std::span<const std::string_view> disclosures, std::string_view payload, JsonParser& json);

} // namespace sigmill
