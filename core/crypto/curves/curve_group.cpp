#include "crypto/curves/curve_group.h"

#include "crypto/bad_key.h"

#include <mutex>

namespace sigmill {

const CurveGroup& groupOf(Curve curve) {
    // Never freed: threads may still use them while the process exits.
    static std::array<const CurveGroup*, allCurves.size()> groups;
    static std::array<std::once_flag, allCurves.size()> made;
    const auto index = static_cast<std::size_t>(curve);
    std::call_once(made.at(index), [&] {
        groups[index] =
            (factsOf(curve).scheme == Scheme::Ecdsa ? makeWeierstrassGroup(curve) : makeEdwardsGroup(curve)).release();
    });
    return *groups[index];
}

void throwPointOffCurve(Curve curve) {
    throw BadCurveKey(Note(PHRASE("core", "The key is not a point on the curve %1."), title(curve)));
}

} // namespace sigmill
