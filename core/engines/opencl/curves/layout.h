// Where things lie in a curve launch's buffers, in 32-bit words. kernels/curves/launch.cl and table.cl are the device's
// side.
#pragma once

#include "engines/opencl/runtime/residue.h"

#include <array>

namespace sigmill::opencl {

/// The sizes that the kernels of one curve work with.
struct CurveSizes {
    /// Of a field element, and of a scalar.
    std::size_t words = 0;
    bool edwards = false;

    /// For a size class of 255, 256 or 384.
    static constexpr CurveSizes of(unsigned sizeClass) { return {(sizeClass + 31) / 32, sizeClass == 255}; }

    constexpr std::size_t keyWords() const { return words * (edwards ? 1 : 2); }
    /// r, s and the digest; or R, S and the hash.
    constexpr std::size_t recordWords() const { return words * (edwards ? 4 : 3); }
    constexpr std::size_t entryBytes() const { return 4 * words * (edwards ? 3 : 2); }
    /// A table's rows: the additions that it takes to multiply by it.
    constexpr std::size_t rows(unsigned window) const { return (32 * words + window - 1) / window; }
    constexpr std::size_t entries(unsigned window) const { return rows(window) << (window - 1); }
};

inline constexpr unsigned narrowestWindow = 5;
inline constexpr unsigned widestWindow = 16;

/// How the kernels are told of a table. No table has the name `noTable`.
constexpr std::uint32_t tableName(std::size_t firstEntry, unsigned window) {
    return static_cast<std::uint32_t>(firstEntry * 32 + window);
}
inline constexpr std::uint32_t noTable = 0;

/// The header of a launch or of a table build, filled up to a 128-byte line as every section is.
inline constexpr std::size_t curveHeaderWords = 32;

/// `Number` is std::size_t, or Residue to prove what holds for all launches.
template <typename Number>
struct BasicCurveLayout {
    CurveSizes sizes;
    /// The first `tabled` of the records have a table's name, and the others a key.
    Number tabled, untabled;

    static constexpr Number sectionAfter(Number end) { return (end + 31) >> 5U << 5U; }

    constexpr Number records() const { return tabled + untabled; }
    constexpr Number keyTable(Number record) const { return curveHeaderWords + record; }
    constexpr Number key(Number index) const { return sectionAfter(keyTable(tabled)) + index * sizes.keyWords(); }
    constexpr Number record(Number index) const { return sectionAfter(key(untabled)) + index * sizes.recordWords(); }
    constexpr Number uploadWords() const { return record(records()); }
    constexpr Number scratchWords() const { return sectionAfter(records()) * (4 * sizes.words); }
};

using CurveLayout = BasicCurveLayout<std::size_t>;

// The kernels load numbers as uint4, unchecked, from keys, records and entries.
static_assert(std::ranges::all_of(std::array{255U, 256U, 384U}, [](unsigned sizeClass) {
    constexpr Residue any = Residue::unknown();
    const BasicCurveLayout<Residue> layout{CurveSizes::of(sizeClass), any, any};
    return layout.sizes.words % 4 == 0 && layout.key(any).isMultipleOf(4) && layout.record(any).isMultipleOf(4);
}));

} // namespace sigmill::opencl
