// a G + b Q for the generator G and each lane's own key Q, as a sum of table entries.
//
// A scalar is cut into signed digits by Booth's rule, which needs no carries. With a whole table each digit costs one
// addition, and nothing is doubled. A key without one gets a single short row, and a window of doublings per digit.
#pragma once

#include "engines/simd/curves/table_writer.h"

namespace sigmill::lanes {

template <typename Lanes, typename Curve>
class Combiner {
public:
    using Vector = typename Lanes::Vector;
    using Point = typename Curve::Point;
    using Scalar = typename Curve::Scalars::Canonical;
    static constexpr std::size_t lanes = laneCount<Lanes>;

    explicit Combiner(const LaneVerification& job) : job_(job) {}

    /// A group is the signatures that fill one vector. The lanes past the job's end repeat its last.
    std::size_t groups() const { return (job_.count + lanes - 1) / lanes; }
    std::size_t indexOf(std::size_t group, std::size_t lane) const {
        return group * lanes + lane < job_.count ? group * lanes + lane : job_.count - 1;
    }

    [[gnu::noinline]] void load(std::size_t group, std::uint64_t (LaneSignature::*number)[8], Vector* words) const {
        gather<Lanes, 8>(words, [&](std::size_t lane) { return job_.signatures[indexOf(group, lane)].*number; });
    }

    void report(std::size_t group, Vector valid, Vector undecided) const {
        for (std::size_t lane = 0; lane < lanes && group * lanes + lane < job_.count; ++lane)
            job_.verdicts[group * lanes + lane] = undecided[lane] != 0 ? LaneVerdict::Undecided
                                                  : valid[lane] != 0   ? LaneVerdict::Valid
                                                                       : LaneVerdict::Invalid;
    }

    /// Takes the groups in their order. With `subtract` the result is a G - b Q.
    void combine(std::size_t group, const Scalar& a, const Scalar& b, bool subtract, Point& sum) {
        const bool tabled = job_.keyWindow != 0;
        const std::size_t first = group / groupsAtOnce * groupsAtOnce * lanes;
        if (!tabled && group % groupsAtOnce == 0)
            writer_.makeFirstRows(job_.signatures + first, indexOf(group + groupsAtOnce - 1, lanes - 1) + 1 - first,
                                  shortWindow, shortRows_);
        const std::uint64_t* keys[lanes];
        const std::uint64_t* generators[lanes];
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::size_t index = indexOf(group, lane);
            keys[lane] = tabled ? job_.signatures[index].key : shortRows_ + (index - first) * shortRowWords;
            generators[lane] = job_.generatorTable;
        }
        stepCount_ = 0;
        plan(b, keys, tabled ? job_.keyWindow : shortWindow, tabled, subtract);
        plan(a, generators, job_.generatorWindow, true, false);
        walk(sum);
    }

private:
    using Writer = TableWriter<Lanes, Curve>;
    static constexpr unsigned scalarBits = Curve::Scalars::bits;
    static constexpr unsigned shortWindow = 5;
    static constexpr std::size_t shortRowWords = Writer::rowWords(shortWindow);
    /// So many groups' short rows share an inversion.
    static constexpr std::size_t groupsAtOnce = 8;
    /// Large tables miss the cache, and this many additions take longer than a miss.
    static constexpr std::size_t stepsAhead = 2;

    /// One digit of each lane.
    struct Step {
        /// In words, from the start of the lane's table.
        Vector offset;
        Vector negative;
        Vector zero;
        const std::uint64_t* const* tables;
        unsigned doublingsBefore;
    };

    /// Appends a scalar's steps, the highest digit first.
    [[gnu::noinline]] void plan(const Scalar& scalar, const std::uint64_t* const* tables, unsigned window, bool tabled,
                                bool negate) {
        // A digit also reads the bit below its window, so there is a word of zeros on either side.
        Vector words[Curve::Scalars::wordCount + 3];
        words[0] = words[Curve::Scalars::wordCount + 1] = words[Curve::Scalars::wordCount + 2] = Vector{};
        Curve::Scalars::toWords(scalar, words + 1);
        const std::uint64_t mask = (std::uint64_t{2} << window) - 1;
        const std::size_t top = scalarBits / window;
        for (std::size_t row = top + 1; row-- > 0;) {
            const std::size_t bit = row * window + 63;
            const Vector bits = (words[bit / 64] >> bit % 64 | words[bit / 64 + 1] << 1 << (63 - bit % 64)) & mask;
            const Vector negative = -(bits >> window);
            const Vector magnitude = (((bits ^ negative) & mask) + 1) >> 1;
            Step& step = steps_[stepCount_++];
            step.zero = Vector(magnitude == 0);
            step.negative = negate ? ~negative : negative;
            step.offset =
                ((magnitude - 1) & ~step.zero) * Curve::entryWords + (tabled ? row * Writer::rowWords(window) : 0);
            step.tables = tables;
            step.doublingsBefore = tabled || row == top ? 0 : window;
        }
    }

    [[gnu::noinline]] void walk(Point& sum) const {
        for (std::size_t i = 0; i < stepsAhead; ++i)
            prefetch(steps_[i]);
        sum = Curve::identity();
        // The lanes that have had only zeros. Neither they nor a zero digit can go through the addition.
        Vector empty = ~Vector{};
        for (std::size_t i = 0; i < stepCount_; ++i) {
            if (i + stepsAhead < stepCount_)
                prefetch(steps_[i + stepsAhead]);
            const Step& step = steps_[i];
            if (step.doublingsBefore != 0)
                Curve::doubleRepeatedly(sum, step.doublingsBefore);
            Vector entry[Curve::entryWords];
            gather<Lanes, Curve::entryWords>(entry,
                                             [&](std::size_t lane) { return step.tables[lane] + step.offset[lane]; });
            if (!Lanes::any(empty | step.zero)) {
                Curve::add(sum, entry, step.negative);
                continue;
            }
            if (Lanes::any(~(empty | step.zero))) {
                Point added = sum;
                Curve::add(added, entry, step.negative);
                Curve::replaceWhere(~(empty | step.zero), sum, added);
            }
            if (Lanes::any(empty & ~step.zero))
                Curve::replaceWhere(empty & ~step.zero, sum, Curve::fromEntry(entry, step.negative));
            empty &= step.zero;
        }
    }

    INLINED static void prefetch(const Step& step) {
        UNROLLED
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const std::uint64_t* entry = step.tables[lane] + step.offset[lane];
            __builtin_prefetch(entry);
            if constexpr (Curve::entryWords > 8)
                __builtin_prefetch(entry + Curve::entryWords - 1);
        }
    }

    Step steps_[2 * (scalarBits / minWindow + 1)];
    Writer writer_;
    alignas(64) std::uint64_t shortRows_[groupsAtOnce * lanes * shortRowWords];
    const LaneVerification& job_;
    std::size_t stepCount_ = 0;
};

} // namespace sigmill::lanes
