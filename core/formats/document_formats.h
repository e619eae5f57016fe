// The formats whose records are signed documents, or parts of one.
#pragma once

#include "formats/reader.h"

namespace sigmill {

extern const Format detachedFormat;
extern const Format x509Format;
extern const Format cavpFormat;
extern const Format zoneFormat;

} // namespace sigmill
