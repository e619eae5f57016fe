// Keys and signatures in the form that the lanes take.
#pragma once

#include "crypto/public_key.h"
#include "engines/simd/curves/lane_curve.h"

namespace sigmill {

/// Here and below, a point is as `CurveKey::point` has it.
LanePoint lanePoint(Curve curve, ByteView point);

/// Takes attempts as a Batch holds them. A signature's `key` is left to the caller.
class SignatureLoader {
public:
    void load(const CurveKey& key, ByteView signature, ByteView payload, LaneSignature& loaded);

private:
    Hasher sha512_{Hash::Sha512};
};

/// A signature that is valid under anyone's point, from a random multiple of it that OpenSSL's arithmetic works out.
/// The generator's multiple is 0. It forges nothing, since no message is known to have its digest.
LaneSignature trialSignature(Curve curve, ByteView point);

} // namespace sigmill
