#include "engines/simd/plain_lanes.h"

#include "engines/simd/curves/equations.h"
#include "engines/simd/rsa/montgomery.h"

namespace sigmill::test {

constinit const LaneArithmetic plainIfmaArithmetic = arithmeticOver<PlainLanes<52>>();
constinit const LaneCurves plainIfmaCurves = lanes::curvesOver<PlainLanes<52>>();

} // namespace sigmill::test
