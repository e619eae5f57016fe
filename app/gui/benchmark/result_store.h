// The results that the window keeps from one start to the next: a folder of files as `sigmill bench --out` writes them.
#pragma once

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

/// The price of an hour of a device on its machine, if the user has given one.
std::optional<double> priceOf(const ResultSet& set, const BenchResult& result);
void setPrice(const ResultSet& set, const BenchResult& result, std::optional<double> price);

} // namespace sigmill::gui
