// The `.sigrun` file. docs/development/layouts.md describes its tables.
#pragma once

#include "output/record_list.h"
#include "output/run_facts.h"
#include "system/atomic_file.h"

#include <functional>

namespace sigmill {

inline constexpr std::string_view savedRunSuffix = ".sigrun";
/// SQLite's `application_id`, "SgRn", and `user_version`.
inline constexpr std::int64_t savedRunMark = 0x5367526e;
inline constexpr std::int64_t savedRunVersion = 3;

/// A run that is yet to be saved. The file appears whole or not at all, and only its owner can read it. Both members
/// throw Error.
class RunWriter {
public:
    explicit RunWriter(std::filesystem::path path);
    void commit(const RunFacts& run, const RecordList& records);

private:
    std::filesystem::path path_;
    AtomicFile file_;
};

/// Quick, since it reads no record. Throws Error.
RunFacts readRunFacts(const std::filesystem::path& path);
/// The same without the lists of files, which may be long.
RunFacts readRunOutline(const std::filesystem::path& path);
/// Takes what `RecordList::add` does.
using TakeSavedRecord =
    std::function<void(std::uint64_t position, std::uint64_t line, Reason, const RecordList::Texts&)>;
/// In input order. Both throw Error and Stopped.
void readRunRecords(const std::filesystem::path& path, const TakeSavedRecord& take, const std::stop_token& stop);
void readRunRecords(const std::filesystem::path& path, RecordList& records, const std::stop_token& stop = {});

} // namespace sigmill
