// Where things lie in a curve launch's buffers, in 32-bit words. kernels/curves/launch.cl and table.cl are the device's
// side.
#pragma once

#include <cstddef>
#include <cstdint>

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

/// The kernels load numbers as uint4, unchecked, from keys, records and entries. They are aligned for that because the
/// sections are, and a curve's `words` is a multiple of 4.
struct CurveLayout {
    CurveSizes sizes;
    /// The first `tabled` of the records have a table's name, and the others a key.
    std::size_t tabled, untabled;

    static constexpr std::size_t sectionAfter(std::size_t end) { return (end + 31) >> 5U << 5U; }

    constexpr std::size_t records() const { return tabled + untabled; }
    constexpr std::size_t keyTable(std::size_t record) const { return curveHeaderWords + record; }
    constexpr std::size_t key(std::size_t index) const {
        return sectionAfter(keyTable(tabled)) + index * sizes.keyWords();
    }
    constexpr std::size_t record(std::size_t index) const {
        return sectionAfter(key(untabled)) + index * sizes.recordWords();
    }
    constexpr std::size_t uploadWords() const { return record(records()); }
    constexpr std::size_t scratchWords() const { return sectionAfter(records()) * (4 * sizes.words); }
};

} // namespace sigmill::opencl
