#pragma once

#include "base/note.h"
#include "system/cores.h"
#include "system/parallel.h"

#include <algorithm>
#include <future>
#include <vector>

namespace sigmill {

/// Has `make` fill a block with each run of records on all cores, and hands the blocks to `take` in order.
template <typename Block, typename Make, typename Take>
void makeBlocksInOrder(std::uint64_t count, Make make, Take take, const std::stop_token& stop,
                       const ShareDone& progress, std::uint64_t blockRecords = 8192) {
    const std::uint64_t blockCount = (count + blockRecords - 1) / blockRecords;
    const std::size_t ahead = usableCores() + 1;
    std::vector<Block> blocks(ahead);
    std::vector<std::future<void>> made(ahead);
    for (std::uint64_t next = 0; next < blockCount + ahead; ++next) {
        const std::size_t slot = next % ahead;
        throwIfStopped(stop);
        if (made[slot].valid()) {
            made[slot].get();
            take(blocks[slot]);
            if (progress)
                progress(static_cast<double>(next - ahead + 1) / static_cast<double>(blockCount));
        }
        if (const std::uint64_t first = next * blockRecords; first < count)
            made[slot] = std::async(std::launch::async, make, first, std::min(blockRecords, count - first),
                                    std::ref(blocks[slot]));
    }
}

} // namespace sigmill
