#pragma once

#include "input/reader.h"

namespace sigmill {

/// Whether a file starts with a certificate, CRL or request, after nothing but titles and keys.
bool startsAsX509File(const Sample& sample);

/// Whether it has such PEM blocks after text that is in no format, such as a block that has lost its first lines.
bool resemblesX509File(const Sample& sample);

} // namespace sigmill
