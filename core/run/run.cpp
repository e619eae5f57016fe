#include "run/run.h"

#include "files/file_digests.h"
#include "run/options.h"

#include <utility>

namespace sigmill {

Run::Run(RunSpec spec, std::stop_token stop) : spec_(std::move(spec)), stop_(std::move(stop)) {
    ReadOptions& reading = spec_.reading;
    // Hashing would slow a large run. A list can have its files read again for a report, unless they are pipes.
    // Shares that are to be merged must show that they read the same.
    const bool isSavedShare = !spec_.save.empty() && reading.shard.count > 1;
    const bool hashesInputs = !spec_.report.empty() || ((spec_.list || isSavedShare) && !spec_.isRepeatable());
    const bool isListShown = spec_.list != nullptr;
    if (!spec_.list && !spec_.save.empty())
        spec_.list = std::make_shared<RecordList>();
    if (isRecorded())
        keyDigests_ = std::make_shared<FileDigests>();
    spec_.prepare(stop_, keyDigests_);
    if (hashesInputs || (spec_.list && isQuickToHash(spec_.signatures)))
        reading.digests = std::make_shared<FileDigests>();
    reading.keepEvidence = spec_.job.explain;
    keepFieldsFor(spec_.rows.fields, reading);
    ReadOptions first = reading;
    first.mayStartOver = [this, isListShown] {
        return !isListShown && spec_.job.consumers.empty() && !(rows_ && rows_->file().isDirect()) &&
               !(report_ && report_->isDirect()) && spec_.isRepeatable();
    };
    input_ = spec_.input ? spec_.input(reading) : openInput(spec_.signatures, std::move(first));

    for (const std::filesystem::path& output : {spec_.out, spec_.report, spec_.save})
        if (!output.empty())
            spec_.requireNoInput(output);
    openOutputs();
    if (isRecorded())
        facts_ = factsAtStart(*input_, spec_.signatures, spec_.keys);
    facts_.options = optionsOf(spec_);
}

RunResult Run::execute(const EngineSource& engines) {
    JobOptions job = spec_.job;
    if (rows_)
        job.consumers.push_back({std::bind_front(&VerdictWriter::format, &*rows_),
                                 std::bind_front(&VerdictWriter::writeFormatted, &*rows_)});
    if (spec_.list)
        job.consumers.push_back(
            {std::bind_front(&RecordList::format, spec_.list), std::bind_front(&RecordList::take, spec_.list)});
    job.watch = [this](const Progress& progress) {
        history_.add(progress);
        if (progress.wrongAnswer)
            wrongAnswerWarnings_ = progress.warnings;
        if (spec_.job.watch)
            spec_.job.watch(progress);
    };
    try {
        facts_.summary = runJob(*input_, engines, job, stop_);
    } catch (const StartOver&) {
        startOver();
        return execute(engines);
    }

    Summary& summary = facts_.summary;
    if (!wrongAnswerWarnings_.empty() && !std::exchange(summary.wrongAnswer, true))
        summary.warnings.insert(summary.warnings.begin(), wrongAnswerWarnings_.begin(), wrongAnswerWarnings_.end());
    history_.add(summary, true);
    if (isRecorded()) {
        addFactsAtEnd(facts_, spec_.reading, *keyDigests_, stop_);
        facts_.samples = history_.samples();
        if (!facts_.inputDigest.empty() && !spec_.keysDigest.empty())
            facts_.inputDigest.insert(0, spec_.keysDigest + ':');
    }
    if (!summary.interrupted && (summary.counts.records() > 0 || summary.inputFailures.empty()))
        commit();
    return RunResult(std::move(facts_));
}

void Run::startOver() {
    // The drafts may lie in a folder that is read.
    rows_.reset();
    report_.reset();
    saved_.reset();
    input_ = openInput(spec_.signatures, spec_.reading);
    openOutputs();
    if (spec_.list)
        spec_.list = std::make_shared<RecordList>();
    history_ = {};
}

void Run::openOutputs() {
    if (!spec_.out.empty())
        rows_.emplace(spec_.out, spec_.rows);
    if (!spec_.report.empty())
        report_.emplace(spec_.report);
    if (!spec_.save.empty())
        saved_.emplace(spec_.save);
}

void Run::commit() {
    if (rows_)
        rows_->commit();
    if (report_) {
        report_->write(reportOf(facts_, spec_.list.get()));
        report_->commit();
    }
    if (saved_)
        saved_->commit(facts_, *spec_.list);
}

} // namespace sigmill
