// The results that the window keeps from one start to the next: a folder of files as `sigmill bench --out` writes them.
#pragma once

#include "bench/advice.h"
#include "benchmark/comparison.h"

namespace sigmill::gui {

struct StoredResults {
    /// This machine's come first, even if there are none, and the references last.
    std::vector<ResultSet> sets;
    /// About the files that could not be read. Those stay where they are.
    std::vector<Note> problems;
};

StoredResults storedResults();

/// Replaces the earlier result of the same device for the same work, or else adds it.
void mergeResult(BenchResults& machine, const BenchResult& result);

/// Merges a result into this machine's file. Throws Error.
void storeResult(const BenchResult& result);

/// Keeps a copy of a file of results. The same file again gives the same copy. Throws Error.
ResultSet importResults(const std::filesystem::path& path);

/// What the user has given for a machine with that device.
Price priceOf(const BenchHost& host, const BenchResult& device);
void setPrice(const BenchHost& host, const BenchResult& device, const Price& price);

Need storedNeed();
/// A symbol or a code, which is never empty.
QString currency();
void storeNeed(const Need& need, const QString& currency);

} // namespace sigmill::gui
