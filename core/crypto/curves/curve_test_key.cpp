#include "crypto/curves/curve_test_key.h"

#include <algorithm>

namespace sigmill {

Bytes CurveTestKey::sign(ByteView payload, std::mt19937_64& random) const {
    const Curve curve = key_->curve().curve;
    const PrimeField& n = groupOf(curve).scalars();
    const auto& [scalar, half] = (*nonces_)[random() % nonces_->size()];
    if (key_->family() == Family::Eddsa) {
        const BigNum challenge = ed25519Challenge(half, key_->curve().point(), payload);
        return joined(half, toLittleEndian(n.add(scalar, n.multiply(challenge, secret_)), half.size()));
    }
    const BigNum sum = n.add(digestAsScalar(curve, payload), n.multiply(BigNum(half), secret_));
    return joined(half, n.multiply(scalar, sum).bytes(half.size()));
}

CurveTestKeyFamily::CurveTestKeyFamily(Curve curve, std::uint64_t seed) : curve_(curve), group_(groupOf(curve)) {
    if (curve == Curve::Ed448)
        throw std::invalid_argument("there are no Ed448 test keys");
    std::mt19937_64 random(seed);
    const PrimeField& n = group_.scalars();
    for (Multiple& stride : strides_) {
        stride.scalar = n.random(random);
        stride.point = group_.multiplyGenerator(stride.scalar);
    }
    parts_ = {{{strides_[0]}, {strides_[1]}}};

    constexpr int nonceCount = 61;
    std::vector<CurveTestKey::Nonce> nonces;
    Multiple nonce = strides_[0];
    for (int count = 0; count < nonceCount; ++count) {
        nonce = sum(sum(nonce, nonce), strides_[1]);
        if (curve == Curve::Ed25519)
            nonces.push_back({nonce.scalar, group_.encode(nonce.point)});
        else
            nonces.push_back({n.invert(nonce.scalar), n.reduce(nonce.point.x).bytes(factsOf(curve).size)});
    }
    nonces_ = std::make_shared<decltype(nonces)>(std::move(nonces));
}

CurveTestKeyFamily::Multiple CurveTestKeyFamily::sum(const Multiple& a, const Multiple& b) const {
    return {group_.scalars().add(a.scalar, b.scalar), group_.add(a.point, b.point)};
}

CurveTestKey CurveTestKeyFamily::keyOf(const Multiple& multiple) const {
    CurveTestKey made;
    made.nonces_ = nonces_;
    made.secret_ = multiple.scalar;
    made.key_ = makeCurveKey(curve_, group_.encode(multiple.point));
    return made;
}

CurveTestKey CurveTestKeyFamily::key(std::uint64_t index) const {
    constexpr std::uint64_t rowLength = 2048;
    const auto part = [this](std::size_t list, std::uint64_t place) -> const Multiple& {
        const std::scoped_lock lock(mutex_);
        while (parts_[list].size() <= place)
            parts_[list].push_back(sum(parts_[list].back(), strides_[list]));
        return parts_[list][place];
    };
    return keyOf(sum(part(0, index % rowLength), part(1, index / rowLength)));
}

BigNum digestAsScalar(Curve curve, ByteView digest) {
    const int spare = static_cast<int>(8 * digest.size()) - BN_num_bits(groupOf(curve).scalars().prime());
    BigNum number(digest);
    requireOpenSsl(BN_rshift(number, number, std::max(spare, 0)) == 1);
    return number;
}

BigNum ed25519Challenge(ByteView commitment, ByteView key, ByteView message) {
    const Digest digest = digestOf(Hash::Sha512, joined(joined(commitment, key), message));
    return groupOf(Curve::Ed25519).scalars().reduce(fromLittleEndian(digest.view()));
}

Bytes joined(ByteView first, ByteView second) {
    Bytes both(first.size() + second.size());
    std::ranges::copy(second, std::ranges::copy(first, both.begin()).out);
    return both;
}

Bytes randomBytes(std::size_t size, std::mt19937_64& random) {
    Bytes bytes(size);
    std::ranges::generate(bytes, [&] { return static_cast<std::uint8_t>(random()); });
    return bytes;
}

} // namespace sigmill
