#pragma once

#include "crypto/bignum.h"
#include "crypto/rsa/rsa_key.h"
#include "engines/simd/rsa/lane_power.h"

namespace sigmill {

struct LaneLayout {
    unsigned limbBits = 0;
    std::size_t limbs = 0;
};

/// The longest limbs with which no column of a product of `bits`-bit numbers overflows, and how many it takes.
LaneLayout laneLayout(const LaneArithmetic& arithmetic, unsigned bits);

/// Signatures side by side, each under its own key, on their way to the blocks that they stand for.
class LaneGroup {
public:
    /// For keys of up to `bits`.
    LaneGroup(const LaneArithmetic& arithmetic, unsigned bits);

    std::size_t lanes() const { return arithmetic_.lanes; }

    /// The key must outlive the group. Loading is quickest when those under one key follow each other.
    void load(std::size_t lane, const RsaKey& key, ByteView signature);
    /// Raises every lane, in use or not, to the exponent that the loaded keys share.
    void raise(std::uint64_t exponent);
    /// Sets each lane's result to 1.
    void startProduct();
    /// Multiplies each lane's result by its signature and divides it by R.
    void multiply();
    /// The result modulo n at the length of the lane's key, valid until the next call.
    ByteView block(std::size_t lane);

private:
    enum Number : std::size_t { Modulus, RSquared, Factor, Base, Result, Scratch, NumberCount = Scratch + 3 };
    struct alignas(64) Line {
        std::array<std::uint64_t, 8> words;
    };

    std::uint64_t* words(Number number);
    LanePower job(std::uint64_t exponent);
    void loadKey(std::size_t lane, const RsaKey& key);
    void split(ByteView bigEndian, Number number, std::size_t lane);

    const LaneArithmetic& arithmetic_;
    LaneLayout layout_;
    std::vector<Line> lines_;
    std::vector<const RsaKey*> keys_;
    /// A big-endian number of R's length, with a word to spare in front.
    Bytes bytes_;
    BigNum rSquared_;
    BigNum modulus_;
    BigNum remainder_;
};

} // namespace sigmill
