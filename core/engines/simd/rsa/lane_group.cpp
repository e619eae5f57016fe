#include "engines/simd/rsa/lane_group.h"

#include "crypto/word_modulus.h"

#include <algorithm>
#include <cstring>

namespace sigmill {

LaneLayout laneLayout(const LaneArithmetic& arithmetic, unsigned bits) {
    for (unsigned limbBits = arithmetic.maxLimbBits;; --limbBits) {
        // Two more bits make R > 4n.
        const std::size_t tileBits = arithmetic.tile * limbBits;
        const std::size_t limbs = (bits + 2 + tileBits - 1) / tileBits * arithmetic.tile;
        // A column takes `limbs` products from the factors, as many from the reduction, and a carry. Split products
        // are twice as many terms of a limb's length, of which a word holds 4,096.
        if (limbBits > 32 || 2 * limbs + 1 <= std::uint64_t{1} << (64 - 2 * limbBits))
            return {limbBits, limbs};
    }
}

LaneGroup::LaneGroup(const LaneArithmetic& arithmetic, unsigned bits)
    : arithmetic_(arithmetic), layout_(laneLayout(arithmetic, bits)),
      lines_(NumberCount * layout_.limbs * arithmetic.lanes / 8 + 1), keys_(arithmetic.lanes),
      bytes_(layout_.limbs * layout_.limbBits / 8 + 8) {
    requireOpenSsl(BN_set_bit(rSquared_, static_cast<int>(2 * layout_.limbs * layout_.limbBits)) == 1);
}

std::uint64_t* LaneGroup::words(Number number) {
    return reinterpret_cast<std::uint64_t*>(lines_.data()) + number * layout_.limbs * arithmetic_.lanes;
}

void LaneGroup::load(std::size_t lane, const RsaKey& key, ByteView signature) {
    if (keys_[lane] != &key)
        loadKey(lane, key);
    split(signature, Base, lane);
}

void LaneGroup::loadKey(std::size_t lane, const RsaKey& key) {
    const std::size_t lanes = arithmetic_.lanes;
    const auto twin = static_cast<std::size_t>(std::ranges::find(keys_, &key) - keys_.begin());
    keys_[lane] = &key;
    if (twin < lanes) {
        // The modulus, R^2 and the factor's row follow each other.
        for (std::uint64_t* row = words(Modulus); row <= words(Factor); row += lanes)
            row[lane] = row[twin];
        return;
    }
    split(key.modulus(), Modulus, lane);
    words(Factor)[lane] = negatedInverse(words(Modulus)[lane]) & ((std::uint64_t{1} << layout_.limbBits) - 1);
    modulus_.assign(key.modulus());
    requireOpenSsl(BN_mod(remainder_, rSquared_, modulus_, bigNumContext()) == 1);
    split(remainder_.bytes(key.size()), RSquared, lane);
}

void LaneGroup::split(ByteView bigEndian, Number number, std::size_t lane) {
    std::uint8_t* const end = bytes_.data() + bytes_.size();
    std::fill(bytes_.data(), end - bigEndian.size(), 0);
    std::memcpy(end - bigEndian.size(), bigEndian.data(), bigEndian.size());
    const auto [limbBits, limbs] = layout_;
    const std::size_t lanes = arithmetic_.lanes;
    std::uint64_t* limb = words(number) + lane;
    for (std::size_t bit = 0; bit < limbs * limbBits; bit += limbBits, limb += lanes) {
        std::uint64_t word = 0;
        std::memcpy(&word, end - 8 - bit / 8, sizeof word);
        *limb = __builtin_bswap64(word) >> bit % 8 & ((std::uint64_t{1} << limbBits) - 1);
    }
}

LanePower LaneGroup::job(std::uint64_t exponent) {
    return {layout_.limbBits, layout_.limbs, exponent,      words(Modulus), words(Factor),
            words(RSquared),  words(Base),   words(Result), words(Scratch)};
}

void LaneGroup::raise(std::uint64_t exponent) {
    arithmetic_.power(job(exponent));
}

void LaneGroup::startProduct() {
    std::fill(std::fill_n(words(Result), lanes(), 1), words(Scratch), 0);
}

void LaneGroup::multiply() {
    arithmetic_.multiply(job(0));
}

ByteView LaneGroup::block(std::size_t lane) {
    std::uint8_t* const end = bytes_.data() + bytes_.size();
    const auto [limbBits, limbs] = layout_;
    const std::size_t lanes = arithmetic_.lanes;
    const std::uint64_t* limb = words(Result) + lane;
    // The bits of a byte that the limb before left unfinished.
    std::uint64_t pending = 0;
    for (std::size_t bit = 0; bit < limbs * limbBits; bit += limbBits, limb += lanes) {
        pending |= *limb << bit % 8;
        const std::uint64_t word = __builtin_bswap64(pending);
        std::memcpy(end - 8 - bit / 8, &word, sizeof word);
        pending >>= (bit % 8 + limbBits) / 8 * 8;
    }
    return ByteView(bytes_).last(keys_[lane]->size());
}

} // namespace sigmill
