// A finished run as files. Each is replaced whole and never is one of the run's inputs. All throw Error and Stopped.
#pragma once

#include "work/record_query.h"
#include "work/verification.h"

namespace sigmill::gui {

/// The table's rows in the table's order, in the columns of `sigmill verify --out`.
void writeListed(const Verification& run, const RecordQuery& query, const std::filesystem::path& path,
                 const std::stop_token& stop);

void writeReport(const Verification& run, const std::filesystem::path& path);
void writeSavedRun(const Verification& run, const std::filesystem::path& path);

} // namespace sigmill::gui
