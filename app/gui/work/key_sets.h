// The keys that the user keeps. A set is a folder with copies of key files, which `--keys` takes too.
#pragma once

#include "run/run_spec.h"

namespace sigmill::gui {

/// Its last part is the version of the layout.
std::filesystem::path keySetsFolder();
/// In the order of their names.
Paths listKeySets();

/// Copies key files, and those in folders, into the set of that name, which may be new. Returns its folder. It touches
/// many files, so it belongs on a worker. Throws Error.
std::filesystem::path addToKeySet(const std::string& name, const Paths& keys);

} // namespace sigmill::gui
