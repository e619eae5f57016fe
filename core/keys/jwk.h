#pragma once

#include "keys/key_file.h"
#include "syntax/json.h"

namespace sigmill {

/// Reads a JSON Web Key (RFC 7517; RFC 7518, 6.3) with its names and restrictions. Throws BadKey, Refusal or Error.
void readJwk(const JsonValue& object, ListedKey& listed);

} // namespace sigmill
