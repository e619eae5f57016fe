// Makes tables of a point's multiples, laid out as lane_curve.h describes. An entry is affine and canonical, in
// Montgomery's form, and in whole words, which makes it smaller than its limbs would be.
#pragma once

#include "engines/simd/curves/lane_curve.h"
#include "engines/simd/curves/operations.h"

namespace sigmill::lanes {

template <typename Lanes>
inline constexpr std::size_t laneCount = sizeof(typename Lanes::Vector) / sizeof(std::uint64_t);

/// Sets lane l of out[i] to wordsOf(l)[i], for i below `count` rounded up to a multiple of 4.
template <typename Lanes, std::size_t count, typename WordsOf>
INLINED void gather(typename Lanes::Vector* out, WordsOf wordsOf) {
    const std::uint64_t* rows[laneCount<Lanes>];
    UNROLLED
    for (std::size_t lane = 0; lane < laneCount<Lanes>; ++lane)
        rows[lane] = wordsOf(lane);
    UNROLLED
    for (std::size_t at = 0; at < count; at += 4)
        Lanes::transpose(rows, at, out + at);
}

template <typename Lanes, typename Curve>
class TableWriter {
public:
    void makeTable(const LanePoint& key, unsigned window, std::uint64_t* table) {
        const std::size_t rowCount = Curve::Scalars::bits / window + 1;
        Vector words[Curve::keyWords];
        Vector entry[entryWords];
        gather<Lanes, Curve::keyWords>(words, [&](std::size_t) { return key.words; });
        Curve::keyToEntry(words, entry);
        Point point = Curve::fromEntry(entry, Vector{});
        for (std::size_t row = 0; row < rowCount; ++row) {
            Curve::doubleRepeatedly(point, row == 0 ? 0 : window);
            push(point, {table + row * rowWords(window), 0, 1});
        }
        flush();
        fillRows(table, rowCount, window);
    }

    /// Makes only the first row of each signature's key.
    void makeFirstRows(const LaneSignature* signatures, std::size_t count, unsigned window, std::uint64_t* rows) {
        for (std::size_t first = 0; first < count; first += lanes) {
            const Place place = placeOf(rows, first, count, window);
            Vector words[Curve::keyWords];
            Vector entry[entryWords];
            gather<Lanes, Curve::keyWords>(
                words, [&](std::size_t lane) { return signatures[first + (lane < place.used ? lane : 0)].key; });
            Curve::keyToEntry(words, entry);
            scatter(entry, place);
        }
        fillRows(rows, count, window);
    }

    static constexpr std::size_t rowWords(unsigned window) { return Curve::entryWords << (window - 1); }

private:
    using Vector = typename Lanes::Vector;
    using Point = typename Curve::Point;
    static constexpr std::size_t lanes = laneCount<Lanes>;
    static constexpr std::size_t entryWords = Curve::entryWords;
    /// How many points share an inversion.
    static constexpr std::size_t capacity = 128;

    /// Where the entries of the first `used` lanes go.
    struct Place {
        std::uint64_t* first;
        std::size_t stride;
        std::size_t used;
    };

    static Place placeOf(std::uint64_t* rows, std::size_t first, std::size_t count, unsigned window) {
        return {rows + first * rowWords(window), rowWords(window), count - first < lanes ? count - first : lanes};
    }

    /// Works out the rest of each row from its first entry B, a row in each lane. On a curve of prime order, jB + B is
    /// an ordinary addition from j = 2 on.
    [[gnu::noinline]] void fillRows(std::uint64_t* rows, std::size_t count, unsigned window) {
        for (std::size_t first = 0; first < count; first += lanes) {
            Place place = placeOf(rows, first, count, window);
            Vector base[entryWords];
            gather<Lanes, entryWords>(
                base, [&](std::size_t lane) { return place.first + (lane < place.used ? lane : 0) * place.stride; });
            Point point = Curve::fromEntry(base, Vector{});
            for (std::size_t multiple = 2; multiple <= std::size_t{1} << (window - 1); ++multiple) {
                if (multiple == 2)
                    Curve::doubleRepeatedly(point, 1);
                else
                    Curve::add(point, base, Vector{});
                place.first += entryWords;
                push(point, place);
            }
        }
        flush();
    }

    [[gnu::noinline]] void push(const Point& point, const Place& place) {
        if (waiting_ == capacity)
            flush();
        points_[waiting_] = point;
        places_[waiting_++] = place;
    }

    [[gnu::noinline]] void flush() {
        invertAll(
            inverses_, waiting_, [&](std::size_t i) -> const auto& { return points_[i].z; });
        for (std::size_t i = 0; i < waiting_; ++i) {
            Vector entry[entryWords];
            Curve::toEntry(points_[i], inverses_[i], entry);
            scatter(entry, places_[i]);
        }
        waiting_ = 0;
    }

    static void scatter(const Vector* entry, Place place) {
        for (std::size_t lane = 0; lane < place.used; ++lane) {
            UNROLLED
            for (std::size_t i = 0; i < entryWords; ++i)
                place.first[lane * place.stride + i] = entry[i][lane];
        }
    }

    Point points_[capacity];
    typename Curve::Element inverses_[capacity];
    Place places_[capacity];
    std::size_t waiting_ = 0;
};

} // namespace sigmill::lanes
