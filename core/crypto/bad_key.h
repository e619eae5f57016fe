#pragma once

#include "base/note.h"

namespace sigmill {

/// Thrown for numbers that are no usable key; the verdict is `bad-key`.
class BadKey : public Error {
public:
    using Error::Error;
};

/// The same for a point on a curve.
class BadCurveKey : public BadKey {
public:
    using BadKey::BadKey;
};

} // namespace sigmill
