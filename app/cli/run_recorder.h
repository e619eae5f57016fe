#pragma once

#include "cli/input_arguments.h"
#include "cli/output_arguments.h"
#include "output/saved_run.h"
#include "pipeline/job.h"

namespace sigmill::cli {

/// Gathers what `--report` and `--save` write.
class RunRecorder {
public:
    /// Opens the files at once, so that a wrong path does not cost the whole run.
    RunRecorder(const InputArguments& arguments, const Input& input, const JobOptions& job,
                const OutputArguments& output);

    /// As `Job::runInto`. `rows` may be empty.
    Summary run(Job& job, const TextSink& rows, const std::stop_token& stop);
    void commit(const Summary& summary);

private:
    TextSink alsoListing(const TextSink& rows);

    const InputArguments& arguments_;
    RunFacts facts_;
    RecordList records_;
    RateHistory history_;
    std::optional<AtomicFile> report_;
    std::optional<RunWriter> saved_;
};

} // namespace sigmill::cli
