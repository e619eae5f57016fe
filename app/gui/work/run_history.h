// The window's earlier runs: a folder of `.sigrun` files. These calls touch the disk, so they belong on a worker.
#pragma once

#include "output/record_list.h"
#include "output/run_facts.h"

namespace sigmill::gui {

/// Past either, the oldest runs are deleted.
inline constexpr std::size_t maxPastRuns = 50;
inline constexpr std::uint64_t maxHistoryBytes = std::uint64_t{2} << 30;

struct PastRun {
    std::filesystem::path path;
    std::uint64_t bytes = 0;
    /// Without the lists of files.
    RunFacts facts;
    /// Why it cannot be read.
    Note problem;
};

std::filesystem::path historyFolder();
/// The newest first.
std::vector<PastRun> listRuns();
/// Throws Error.
void addToHistory(const RunFacts& run, const RecordList& records);
/// A run of the history, or a key set's folder. Throws Error.
void deleteKept(const std::filesystem::path& path);

} // namespace sigmill::gui
