#include "formats/dnssec/owner_register.h"

#include <algorithm>
#include <bit>

namespace sigmill {

void OwnerRegister::add(std::span<const OwnerRun> runs) {
    for (const OwnerRun run : runs) {
        Bucket& bucket = buckets_[run >> (64 - std::countr_zero(bucketCount))];
        bucket.rest.push_back(run);
        if (bucket.rest.size() < pageRuns)
            continue;
        bucket.pages.push_back(spool_.size());
        spool_.append({reinterpret_cast<const char*>(bucket.rest.data()), pageRuns * sizeof run});
        bucket.rest.clear();
    }
}

std::vector<OwnerRun> OwnerRegister::scattered(std::size_t bucket) const {
    const auto& [pages, rest] = buckets_[bucket];
    std::vector<OwnerRun> runs(pages.size() * pageRuns);
    for (std::size_t page = 0; page < pages.size(); ++page)
        spool_.readAt(pages[page], {reinterpret_cast<char*>(&runs[page * pageRuns]), pageRuns * sizeof(OwnerRun)});
    runs.insert(runs.end(), rest.begin(), rest.end());
    std::ranges::sort(runs);

    // An owner's signed runs come last.
    std::vector<OwnerRun> hashes;
    for (std::size_t at = 1; at < runs.size(); ++at)
        if (runs[at] == (runs[at - 1] | 1) && (hashes.empty() || hashes.back() != runs[at] - 1))
            hashes.push_back(runs[at] - 1);
    return hashes;
}

} // namespace sigmill
