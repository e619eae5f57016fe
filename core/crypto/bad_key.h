#pragma once

#include "base/note.h"

namespace sigmill {

/// Thrown for numbers that are no usable key; the verdict is `bad-key`.
class BadKey : public Error {
public:
    using Error::Error;
};

} // namespace sigmill
