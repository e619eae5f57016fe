#pragma once

#include "run/run_spec.h"

namespace sigmill::gui {

/// The signature files in a download's folder that speak of it: its own, or else those of the checksum lists that name
/// it. None if one of either kind is among `given`. They only say what to verify, and never bring a key.
Paths signaturesBeside(const std::filesystem::path& download, const Paths& given, const std::stop_token& stop);

} // namespace sigmill::gui
