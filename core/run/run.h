// The one way to verify something. The command line, the window, the benchmarks and the library all take it.
#pragma once

#include "output/conclusion.h"
#include "output/report.h"
#include "output/saved_run.h"
#include "run/run_spec.h"

namespace sigmill {

struct RunResult {
    explicit RunResult(RunFacts ended) : facts(std::move(ended)), conclusion(conclude(facts.summary, facts.options)) {}

    /// Only a run with a report, a file to save to or a list has more than its options and its summary here.
    RunFacts facts;
    Conclusion conclusion;

    const Summary& summary() const { return facts.summary; }
};

class Run {
public:
    /// Loads the keys, lists the input and opens the outputs, so that a wrong path does not cost a whole run. Throws
    /// Error and Stopped.
    explicit Run(RunSpec spec, std::stop_token stop = {});

    /// With its keys loaded. Its consumers and its watch may still be set.
    RunSpec& spec() { return spec_; }
    const Input& input() const { return *input_; }
    /// What is known before the first record.
    const RunFacts& facts() const { return facts_; }
    /// Null without rows to write.
    const AtomicFile* rowsFile() const { return rows_ ? &rows_->file() : nullptr; }
    /// So far. For the spec's `watch`.
    const RateHistory& history() const { return history_; }

    /// Call it once. The outputs are written unless the run is interrupted or could read nothing. Throws Error if that
    /// fails, and what a consumer throws.
    RunResult execute(const EngineSource& engines);

private:
    bool isRecorded() const { return spec_.list || !spec_.report.empty(); }
    void openOutputs();
    void startOver();
    void commit();

    RunSpec spec_;
    std::stop_token stop_;
    std::shared_ptr<FileDigests> keyDigests_;
    std::unique_ptr<Input> input_;
    RunFacts facts_;
    RateHistory history_;
    /// The warnings of a job in which a device gave a wrong answer. Starting over does not forget those.
    std::vector<Note> wrongAnswerWarnings_;
    std::optional<VerdictWriter> rows_;
    std::optional<AtomicFile> report_;
    std::optional<RunWriter> saved_;
};

/// The summary of a whole run. Throws as `Run` does.
inline Summary summaryOf(RunSpec spec, const EngineSource& engines, const std::stop_token& stop = {}) {
    return Run(std::move(spec), stop).execute(engines).facts.summary;
}

} // namespace sigmill
