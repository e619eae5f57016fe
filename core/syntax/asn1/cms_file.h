#pragma once

#include <string_view>

namespace sigmill {

/// Whether a file starts with signed CMS in binary or bare base64, or with a PEM block of CMS.
bool startsAsCmsFile(std::string_view head);

/// For the text after "-----BEGIN ".
bool startsWithCmsLabel(std::string_view text);

} // namespace sigmill
