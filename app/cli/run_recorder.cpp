#include "cli/run_recorder.h"

#include "base/byte_cursor.h"
#include "output/report.h"
#include "pipeline/recorded_options.h"

#include <condition_variable>
#include <thread>

namespace sigmill::cli {

RunRecorder::RunRecorder(const InputArguments& arguments, const Input& input, const JobOptions& job,
                         const OutputArguments& output)
    : arguments_(arguments),
      facts_(factsAtStart(input, arguments.paths, arguments.keyPaths, recordedOptions(arguments.options, job))) {
    if (!output.report.empty())
        report_.emplace(output.report);
    if (!output.save.empty())
        saved_.emplace(output.save);
}

/// A job has one text for each chunk, so the list's share goes in front of the rows.
TextSink RunRecorder::alsoListing(const TextSink& rows) {
    return {[this, rows](const Chunk& chunk, std::string& text) {
                std::string listed;
                records_.format(chunk, listed);
                putText(text, listed);
                if (rows.format)
                    rows.format(chunk, text);
            },
            [this, rows](std::string_view text) {
                ByteCursor cursor(asBytes(text));
                records_.take(cursor.text());
                if (rows.write)
                    rows.write(asText(cursor.rest()));
            }};
}

Summary RunRecorder::run(Job& job, const TextSink& rows, const std::stop_token& stop) {
    if (!saved_)
        return job.runInto(rows, stop);
    const std::jthread sampler([&](const std::stop_token& ended) {
        std::mutex mutex;
        std::condition_variable_any wake;
        for (std::unique_lock lock(mutex); !ended.stop_requested();) {
            history_.add(job.progress());
            wake.wait_for(lock, ended, std::chrono::milliseconds(200), [] { return false; });
        }
    });
    return job.runInto(alsoListing(rows), stop);
}

void RunRecorder::commit(const Summary& summary) {
    addFactsAtEnd(facts_, summary, arguments_.options, *arguments_.keyDigests);
    if (report_) {
        report_->write(htmlReport(facts_));
        report_->commit();
    }
    if (saved_) {
        history_.add(summary, true);
        facts_.samples = history_.samples();
        saved_->commit(facts_, records_);
    }
}

} // namespace sigmill::cli
