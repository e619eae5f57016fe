#pragma once

#include "input/input.h"

#include <set>

namespace sigmill {

/// What shares compare to tell that they had the same input, in hex. It covers all bytes of the files that they share
/// by record, and of a small input. Only one share reads any other file, so samples of those are enough. For files that
/// only some shares share, those append a second digest.
///
/// `given` is what `paths` held when the run began. Empty if a pipe was not hashed. Throws Error and Stopped.
std::string digestOfInput(const std::vector<std::filesystem::path>& paths, const std::set<std::filesystem::path>& given,
                          const ReadOptions& options, const std::stop_token& stop);

} // namespace sigmill
