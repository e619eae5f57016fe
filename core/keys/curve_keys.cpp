#include "keys/curve_keys.h"

#include "crypto/curves/ecdsa_encoding.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/csv.h"

#include <algorithm>

namespace sigmill {
namespace {

/// In the order of `allCurves`, as `columnName` folds them.
constexpr std::array<std::array<std::string_view, 6>, allCurves.size()> curveSpellings{{
    {"p_256", "nistp256", "nist_p_256", "secp256r1", "prime256v1", "1.2.840.10045.3.1.7"},
    {"p_384", "nistp384", "nist_p_384", "secp384r1", "1.3.132.0.34"},
    {"p_521", "nistp521", "nist_p_521", "secp521r1", "1.3.132.0.35"},
    {"p_256k", "k_256", "1.3.132.0.10"},
}};

/// The first curve whose keys have that length and first byte.
std::optional<Curve> curveOfPoint(ByteView point) {
    for (const Curve curve : allCurves) {
        const std::size_t size = factsOf(curve).size;
        if (factsOf(curve).scheme == Scheme::Eddsa ? point.size() == size
            : point.size() == 1 + size             ? point[0] == 2 || point[0] == 3
                                                   : point.size() == 1 + 2 * size && point[0] == 4)
            return curve;
    }
    return std::nullopt;
}

} // namespace

Curve curveNamed(std::string_view name) {
    const std::string folded = columnName(name);
    if (folded.empty())
        throw Error(Note(PHRASE("core", "The key's curve is not named.")));
    for (const Curve curve : allCurves)
        if (folded == factsOf(curve).name ||
            std::ranges::count(curveSpellings[static_cast<std::size_t>(curve)], folded) > 0)
            return curve;
    throwOtherKey(name);
}

std::optional<Bytes> pairOnCurve(Curve curve, ByteView first, ByteView second) {
    return ecdsaAtFixedLength({withoutLeadingZeros(first), withoutLeadingZeros(second)}, factsOf(curve).size);
}

KeyRef keyFromCoordinates(Curve curve, ByteView x, ByteView y) {
    const auto point = pairOnCurve(curve, x, y);
    if (!point || factsOf(curve).scheme != Scheme::Ecdsa)
        throw BadKey(Note(PHRASE("core", "The key's x and y are not those of a key on %1."), title(curve)));
    return makeCurveKey(curve, *point);
}

bool looksLikePoint(ByteView bytes) {
    return curveOfPoint(bytes).has_value();
}

KeyRef keyFromPoint(ByteView point) {
    const Curve curve = curveOfPoint(point).value();
    if (curve != Curve::P256)
        return makeCurveKey(curve, point);
    // Half of all x are on each of the two curves, but a whole point is on both only by a chance of 2^-256.
    if (point[0] != 4)
        throw Error(Note(PHRASE("core", "A compressed point of 33 bytes could be on P-256 or on secp256k1. Load it "
                                        "from a key table with the columns curve and public_key.")));
    try {
        return makeCurveKey(Curve::P256, point);
    } catch (const BadKey&) {
        try {
            return makeCurveKey(Curve::Secp256k1, point);
        } catch (const BadKey&) {
            throw BadKey(Note(PHRASE("core", "The point is neither on P-256 nor on secp256k1.")));
        }
    }
}

std::size_t sizeOfDerSignature(ByteView signature) {
    const auto take = [](ByteView& rest, DerTag tag) {
        const ByteView content = contentIfTagged(rest, tag);
        rest = content.empty() ? rest : ByteView(content.end(), rest.end());
        return content;
    };
    ByteView numbers = take(signature, DerTag::Sequence);
    const ByteView r = take(numbers, DerTag::Integer);
    const ByteView s = take(numbers, DerTag::Integer);
    if (r.empty() || s.empty() || !numbers.empty() || !signature.empty())
        return 0;
    const std::size_t longest = std::max(withoutLeadingZeros(r).size(), withoutLeadingZeros(s).size());
    for (const Curve curve : {Curve::P256, Curve::P384, Curve::P521})
        if (longest <= factsOf(curve).size)
            return 2 * factsOf(curve).size;
    return 0;
}

} // namespace sigmill
