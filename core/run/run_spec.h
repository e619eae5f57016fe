#pragma once

#include "output/record_list.h"
#include "output/verdict_writer.h"
#include "pipeline/job.h"

namespace sigmill {

using Paths = std::vector<std::filesystem::path>;

/// All that a front end asks of a run. `options.h` has the names under which users set it.
struct RunSpec {
    Paths signatures;
    /// Loaded into `reading.keys`, unless that is set already.
    Paths keys;
    /// In hex, of the key files that `reading.keys` was made of, if the run does not read them. Shares compare it.
    std::string keysDigest;
    ReadOptions reading;
    JobOptions job;

    /// Where to write the rows, the report and the saved run. Each may be empty.
    std::filesystem::path out;
    RowOptions rows;
    std::filesystem::path report;
    std::filesystem::path save;

    /// If set, it gets the first valid records and the failures, and the run notes all that saving it later needs.
    std::shared_ptr<RecordList> list;
    /// If set, it gives the records in place of `signatures`.
    std::function<std::unique_ptr<Input>(const ReadOptions&)> input;

    /// Whether its files can be read once more. A pipe would have lost what the first reading took from it.
    bool isRepeatable() const;
    /// Throws UsageError if writing to `output` would destroy a file that is read. A run's own earlier output may be
    /// replaced, also in a folder that is read.
    void requireNoInput(const std::filesystem::path& output) const;
    /// Throws UsageError for options that do not go together.
    void check() const;
    /// Checks it and loads the keys, whose files' hashes go to `digests`. Throws Error and Stopped.
    void prepare(const std::stop_token& stop, const std::shared_ptr<FileDigests>& digests = {});
};

bool canBeReadTwice(const std::filesystem::path& path);

} // namespace sigmill
