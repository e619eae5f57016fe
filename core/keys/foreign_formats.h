// Well-known formats that Sigmill does not read, so that it can refuse them by name. Each function takes the start of
// a file.
#pragma once

#include "base/note.h"

namespace sigmill {

/// Names the kind of key file and says how to convert it. Empty if it is none of those.
Note foreignKeys(std::string_view head);

/// Throws that as a Refusal.
void refuseForeignKeys(std::string_view head);

/// Names the kind of signed object and the tool that checks it. Empty if it is none of those.
Note foreignSignedObject(std::string_view head);

/// Throws that as a Refusal.
void refuseForeignSignedObject(std::string_view head);

/// Throws either refusal for an armoured block of OpenPGP or SSH, given its label.
void refuseForeignBlock(std::string_view label);

/// RFC 9052, 7: a small map that opens with `kty`, and goes on with `alg`, `kid` or the first parameter.
bool startsAsCoseKey(std::string_view head);

} // namespace sigmill
