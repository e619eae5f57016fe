#pragma once

#include "crypto/curves/curve_group.h"
#include "crypto/family.h"

namespace sigmill::opencl {

KeyRef generatorKey(Curve curve);

/// Makes valid attempts under keys whose secrets are unknown, on the host's own arithmetic. The scalars are chosen at
/// random and the digest is solved for, so it is that of no known message. For EdDSA the payload is the hash.
class TableTrials {
public:
    explicit TableTrials(Curve curve);

    KnownAnswer under(const KeyRef& key);

private:
    Curve curve_;
    const CurveGroup& group_;
    std::mt19937_64 random_{std::random_device{}()};
    /// All its attempts share the generator's multiple, which halves their cost.
    BigNum generatorScalar_;
    CurvePoint generatorMultiple_;
};

} // namespace sigmill::opencl
