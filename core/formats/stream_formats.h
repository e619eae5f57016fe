// The formats whose records are read as they come, in memory that does not grow with the file.
#pragma once

#include "formats/reader.h"

namespace sigmill {

extern const Format packFormat;
extern const Format csvFormat;
extern const Format tsvFormat;
extern const Format jsonLinesFormat;
extern const Format jsonFormat;
extern const Format jwtFormat;
extern const Format logFormat;

/// Whether a text has a header that names a signature, a message or a token.
bool hasTellingColumn(std::string_view head);
/// What a file lacks that looks like a table but is not recognised as one. Empty for any other file.
Note missingColumns(const Sample& sample);

} // namespace sigmill
