#include "engines/opencl/runs.h"

#include <algorithm>
#include <tuple>

namespace sigmill::opencl {
namespace {

constexpr std::uint32_t noRun = UINT32_MAX;

auto sortingOrder(const Run& run) {
    const Algorithm& algorithm = run.kind.algorithm;
    return std::tuple(run.kind.exponent, run.kind.bits, algorithm.hash, algorithm.mgf1, algorithm.salt);
}

} // namespace

Runs::Runs(const Work& work) : places_(work.attempts.size()) {
    // A counting sort. The runs of a key form a list, which nearly always has one entry.
    std::vector<std::uint32_t> newestOfKey(work.batch.keys().size(), noRun);
    std::vector<std::uint32_t> older;
    std::vector<std::uint32_t> counts;
    std::vector<std::uint32_t> runOfPlace(places_.size());
    runs_.reserve(std::min(newestOfKey.size(), places_.size()));
    for (std::size_t place = 0; place < places_.size(); ++place) {
        const Attempt& attempt = work.batch[work.attempts[place]];
        std::uint32_t run = newestOfKey[attempt.key];
        while (run != noRun && runs_[run].kind.algorithm != attempt.algorithm)
            run = older[run];
        if (run == noRun) {
            const Key& key = work.batch.key(attempt);
            run = static_cast<std::uint32_t>(runs_.size());
            runs_.push_back({attempt.key, {key.shortExponent(), key.bits(), attempt.algorithm}});
            older.push_back(newestOfKey[attempt.key]);
            counts.push_back(0);
            newestOfKey[attempt.key] = run;
        }
        ++counts[run];
        runOfPlace[place] = run;
    }

    std::vector<std::uint32_t> next(runs_.size());
    std::uint32_t start = 0;
    for (std::size_t run = 0; run < runs_.size(); ++run) {
        runs_[run].places = std::span(places_).subspan(start, counts[run]);
        next[run] = start;
        start += counts[run];
    }
    for (std::uint32_t place = 0; place < places_.size(); ++place)
        places_[next[runOfPlace[place]]++] = place;

    if (!std::ranges::is_sorted(runs_, {}, sortingOrder))
        std::ranges::sort(runs_, {}, sortingOrder);
}

} // namespace sigmill::opencl
