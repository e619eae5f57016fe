// Which files a share of a run reads. Every share works that out alone, and must come to the same result.
#pragma once

#include "formats/recognition.h"

namespace sigmill {

struct SharedFile : RecognisedFile {
    /// This share's place among those that read the file: 1 of 1 if it has the file whole.
    Shard shard;
    /// Spreads the first records of many small files over those shares.
    std::uint64_t offset = 0;
};

/// `recogniseFiles` for one share. Files go to the shares whole, as far as that gives each about as many bytes, and a
/// share that gets only tables, tokens, logs and the like opens no others.
///
/// Any other file, such as a certificate or an unsigned one, may need the rest. The shares that got one look at all
/// files, so find each other, and share all such files: `context.options.shard` becomes the place among them.
std::vector<SharedFile> planShare(std::span<const GivenFile> files, ReadContext& context, FileLedger& ledger,
                                  const std::stop_token& stop, bool inOrder = false);

} // namespace sigmill
