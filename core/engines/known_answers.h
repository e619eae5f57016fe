// Attempts whose answers the host knows, for a device to be tried on.
#pragma once

#include "engines/engine.h"

namespace sigmill {

struct KnownAnswers {
    Shape shape;
    Batch batch;
    /// 0, 1, 2, ...
    std::vector<std::uint32_t> attempts;
    /// 1 or 0 for each.
    Bytes expected;

    void add(std::uint32_t key, const Algorithm& algorithm, ByteView signature, ByteView digest, bool valid);
    Work work() const { return {batch, shape, attempts}; }
};

/// The answers must all have that shape.
KnownAnswers inOneBatch(Shape shape, const std::vector<KnownAnswer>& answers);

/// Under one test key and one algorithm. Even attempts are valid and odd ones invalid.
KnownAnswers makeCanaries(Shape shape);

/// Valid and invalid attempts with every hash that the scheme takes, and exponents from 3 to the longest.
/// With `forTables`, all keys fit a reduction table.
KnownAnswers makeSelfTest(Shape shape, bool forTables);

/// One valid `raw` attempt with a random signature under each key.
KnownAnswers makeRandomTrials(unsigned sizeClass, std::span<const KeyRef> keys);

} // namespace sigmill
