#pragma once

#include "keys/key_file.h"
#include "syntax/json.h"

namespace sigmill {

/// Reads a JSON Web Key (RFC 7517; RFC 7518, 6; RFC 8037, 2) with its names and restrictions. Throws BadKey, Refusal or
/// Error.
void readJwk(const JsonValue& object, ListedKey& listed);

/// What a key may verify whose file gives it that `alg`. A name that is none of JOSE's restricts nothing.
Restriction restrictionToJoseAlgorithm(std::string_view alg, const PublicKey& key);

} // namespace sigmill
