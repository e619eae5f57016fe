// Which files a share of a run reads. Every share works that out alone, and must come to the same result.
#pragma once

#include "formats/recognition.h"

#include <set>

namespace sigmill {

enum class Portion : std::uint8_t {
    /// Every share reads the file, and takes some of its records.
    ByRecord,
    Own,
    Foreign,
};

/// One for each file. Files that need no others go to the shares whole, as far as that gives each about as many bytes.
std::vector<Portion> dealFiles(std::span<const RecognisedFile> files, ReadContext& context);

/// What shares compare to tell that they had the same input, in hex. It covers all bytes of the files that they share
/// by record, and of a small input. Only one share reads any other file, so samples of those are enough. `given` is
/// what `paths` held when the run began. Throws Error and Stopped.
std::string digestOfInput(const std::vector<std::filesystem::path>& paths, const std::set<std::filesystem::path>& given,
                          const ReadOptions& options, const std::stop_token& stop);

} // namespace sigmill
