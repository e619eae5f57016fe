#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

namespace sigmill::opencl {

/// What is known of a 64-bit unsigned value at compile time: its lowest bits. Run an offset's formula on residues in
/// place of numbers, and the result holds for every number that they stand for.
class Residue {
public:
    /// A constant. Implicit, so that formulas read the same for numbers and residues.
    constexpr Residue(std::uint64_t constant) : Residue(constant, allBits) {}
    /// Any value that is congruent to `value` modulo 2^`knownBits`.
    constexpr Residue(std::uint64_t value, unsigned knownBits)
        : knownBits_(std::min(knownBits, allBits)),
          value_(knownBits_ == allBits ? value : value & ((std::uint64_t{1} << knownBits_) - 1)) {}
    /// Also the result of any operation that is not below.
    static constexpr Residue unknown() { return {0, 0}; }

    constexpr unsigned knownBits() const { return knownBits_; }
    constexpr std::uint64_t value() const { return value_; }
    /// Whether the value is sure to be a multiple of this power of two.
    constexpr bool isMultipleOf(std::uint64_t power) const {
        return zeroBits() >= static_cast<unsigned>(std::countr_zero(power));
    }

    friend constexpr Residue operator+(Residue a, Residue b) {
        return {a.value_ + b.value_, std::min(a.knownBits_, b.knownBits_)};
    }
    /// What is unknown of one factor is multiplied by the other, and so moves up by that one's sure zeros.
    friend constexpr Residue operator*(Residue a, Residue b) {
        return {a.value_ * b.value_, std::min(a.knownBits_ + b.zeroBits(), b.knownBits_ + a.zeroBits())};
    }
    /// Shifts are by less than 64.
    friend constexpr Residue operator<<(Residue a, unsigned shift) { return {a.value_ << shift, a.knownBits_ + shift}; }
    friend constexpr Residue operator>>(Residue a, unsigned shift) {
        return {a.value_ >> shift, a.knownBits_ == allBits ? allBits : a.knownBits_ - std::min(a.knownBits_, shift)};
    }

private:
    static constexpr unsigned allBits = 64;

    constexpr unsigned zeroBits() const {
        return std::min(knownBits_, static_cast<unsigned>(std::countr_zero(value_)));
    }

    unsigned knownBits_;
    std::uint64_t value_;
};

} // namespace sigmill::opencl
