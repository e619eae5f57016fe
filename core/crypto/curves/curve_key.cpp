#include "crypto/curves/curve_key.h"

#include "crypto/curves/curve_group.h"
#include "crypto/der_writing.h"

#include <algorithm>

namespace sigmill {

CurveKey::CurveKey(Curve on, ByteView encoding)
    : curve(on), numbers_(groupOf(on).checkedKey(encoding)), order_(groupOf(on).order()) {
    numbers_.insert(numbers_.begin(), static_cast<std::uint8_t>(curve));
}

Bytes CurveKey::spki() const {
    static constexpr std::array<std::uint8_t, 9> ecPublicKey{0x06, 0x07, 0x2a, 0x86, 0x48, 0xce, 0x3d, 0x02, 0x01};
    static constexpr std::array<std::uint8_t, 2> noSpareBitsThenUncompressed{0, 4};
    const bool ecdsa = factsOf(curve).scheme == Scheme::Ecdsa;
    const Bytes algorithm = derElement(0x30, ByteView(ecPublicKey).first(ecdsa ? ecPublicKey.size() : 0),
                                       derElement(0x06, asBytes(factsOf(curve).oid)));
    return derElement(0x30, algorithm,
                      derElement(0x03, ByteView(noSpareBitsThenUncompressed).first(ecdsa ? 2 : 1), point()));
}

bool CurveKey::isInRange(ByteView signature) const {
    const ByteView second = signature.last(order_.size());
    // RFC 8032, 5.1.7, step 1.
    if (curve >= Curve::Ed25519)
        return std::lexicographical_compare(second.rbegin(), second.rend(), order_.begin(), order_.end());
    // SEC 1, 4.1.4, step 1. The first byte nearly always settles it.
    const auto fits = [this](ByteView number) {
        return (number[0] < order_[0] || asText(number) < asText(order_)) && !withoutLeadingZeros(number).empty();
    };
    return fits(signature.first(order_.size())) && fits(second);
}

} // namespace sigmill
