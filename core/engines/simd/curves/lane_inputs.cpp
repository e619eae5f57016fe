#include "engines/simd/curves/lane_inputs.h"

#include "crypto/curves/curve_group.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace sigmill {
namespace {

/// From a whole number of words' bytes.
template <std::endian order>
void readWords(ByteView bytes, std::uint64_t* words) {
    const std::size_t count = bytes.size() / 8;
    for (std::size_t i = 0; i < count; ++i) {
        std::uint64_t word = 0;
        std::memcpy(&word, bytes.data() + 8 * (order == std::endian::little ? i : count - 1 - i), sizeof word);
        words[i] = order == std::endian::native ? word : __builtin_bswap64(word);
    }
}

} // namespace

LanePoint lanePoint(Curve curve, ByteView point) {
    LanePoint result{};
    if (curve == Curve::Ed25519) {
        readWords<std::endian::little>(point, result.words);
    } else {
        const std::size_t size = point.size() / 2;
        readWords<std::endian::big>(point.first(size), result.words);
        readWords<std::endian::big>(point.last(size), result.words + size / 8);
    }
    return result;
}

void SignatureLoader::load(const CurveKey& key, ByteView signature, ByteView payload, LaneSignature& loaded) {
    const std::size_t size = signature.size() / 2;
    if (key.curve == Curve::Ed25519) {
        readWords<std::endian::little>(signature.first(size), loaded.r);
        readWords<std::endian::little>(signature.last(size), loaded.s);
        sha512_.add(signature.first(size));
        sha512_.add(key.point());
        sha512_.add(payload);
        const Digest digest = sha512_.finish();
        readWords<std::endian::little>(digest.view(), loaded.digest);
        return;
    }
    readWords<std::endian::big>(signature.first(size), loaded.r);
    readWords<std::endian::big>(signature.last(size), loaded.s);
    // SEC 1, 4.1.4, step 3. Both orders fill their last byte.
    std::array<std::uint8_t, sizeof loaded.digest> padded{};
    const ByteView leftmost = payload.first(std::min(size, payload.size()));
    copyBytes(leftmost, padded.data() + (padded.size() - leftmost.size()));
    readWords<std::endian::big>(padded, loaded.digest);
}

LaneSignature trialSignature(Curve curve, ByteView point) {
    const CurveGroup& group = groupOf(curve);
    const std::size_t size = factsOf(curve).size;
    thread_local std::mt19937_64 random(std::random_device{}());
    const BigNum factor = group.scalars().random(random);
    CurvePoint multiple = group.multiply(factor, group.decode(point).value());
    LaneSignature signature{};
    if (curve == Curve::Ed25519) {
        // R = 0 B - h A.
        multiple.x = group.field().negate(multiple.x);
        readWords<std::endian::little>(group.encode(multiple), signature.r);
        readWords<std::endian::big>(factor.bytes(size), signature.digest);
    } else {
        // R = (0 / s) G + (r / s) Q.
        const BigNum r = group.scalars().reduce(multiple.x);
        readWords<std::endian::big>(r.bytes(size), signature.r);
        readWords<std::endian::big>(group.scalars().divide(r, factor).bytes(size), signature.s);
    }
    return signature;
}

} // namespace sigmill
