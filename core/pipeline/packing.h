#pragma once

#include "formats/pack/pack_writer.h"
#include "output/summary.h"

namespace sigmill {

struct Packed {
    std::uint64_t records = 0;
    std::uint64_t inputBytes = 0;
    /// The records whose verdict needs no arithmetic.
    Counts settled;
};

/// Reads on all cores and adds the chunks in order, but does not finish the pack. `progress` is called on the calling
/// thread. Throws Stopped, and what the writer throws.
Packed packInput(Input& input, PackWriter& writer, const std::stop_token& stop,
                 const std::function<void(const Packed&)>& progress);

} // namespace sigmill
