// A finished run as files. Each is replaced whole and never is one of the run's inputs. Both throw Error and Stopped.
#pragma once

#include "work/verification.h"

namespace sigmill::gui {

/// The kept records that pass the filter and whose id contains `search`, as `sigmill verify --explain --out` writes
/// them.
void writeListed(const Verification& run, VerdictFilter filter, const QString& search,
                 const std::filesystem::path& path, const std::stop_token& stop);

/// For a run that `hashedInputs`.
void writeReport(const Verification& run, const std::filesystem::path& path, const std::stop_token& stop);

} // namespace sigmill::gui
