#pragma once

#include "engines/known_answers.h"

namespace sigmill {

struct CaseOptions {
    std::uint64_t seed = 1;
    /// The longest exponent's, from 2 to 64.
    unsigned exponentBits = 64;
    /// Every key fits a reduction table.
    bool forTables = false;
    unsigned perKey = 16;
};

/// RSA attempts of one shape whose verdicts are known from how they were made. Under `raw` the moduli and signatures
/// are made of the words that carry most; under the other schemes they come from test keys, with every hash. The same
/// arguments give the same attempts.
KnownAnswers makeCases(Shape shape, const CaseOptions& options);

/// Signatures under two keys, with every hash or with messages of several lengths, each beside a near miss. None leads
/// to an exceptional addition.
KnownAnswers makeOrdinaryCases(Curve curve, std::uint64_t seed, std::size_t pairs);

/// Small keys, numbers at their bounds, operands that carry far, and sums that double or cancel.
KnownAnswers makeEdgeCases(Curve curve, std::uint64_t seed);

/// The same cases, repeated until each key has a few hundred.
KnownAnswers withBusyKeys(const KnownAnswers& cases);

/// Throws Error unless OpenSSL gives the expected verdicts.
void confirmWithOpenSsl(const KnownAnswers& cases);

/// How many of them the engine gets wrong.
std::size_t countMistakes(Engine& engine, const KnownAnswers& cases, const std::stop_token& stop);

} // namespace sigmill
