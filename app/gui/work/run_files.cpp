#include "work/run_files.h"

#include "output/report.h"
#include "output/verdict_writer.h"

namespace sigmill::gui {

void writeListed(const Verification& run, VerdictFilter filter, const QString& search,
                 const std::filesystem::path& path, const std::stop_token& stop) {
    run.request().protectInputs(path);
    const RecordStore& store = run.records();
    VerdictWriter writer(path);
    std::size_t diagnosed = 0;
    for (const std::size_t place : store.search(search, filter, 0, store.size(), stop)) {
        if (stop.stop_requested())
            throw Stopped();
        const Chunk chunk = store.record(place);
        if (chunk.records.front().verdict() == Verdict::Invalid && diagnosed++ < Summary::maxFailures)
            writer.write(run.inspect(place).row);
        else
            writer.write(chunk);
    }
    writer.commit();
}

void writeReport(const Verification& run, const std::filesystem::path& path, const std::stop_token& stop) {
    run.request().protectInputs(path);
    Summary summary = *run.summary();
    // The summary and the store both begin with the first invalid record.
    std::size_t row = 0;
    for (Row& failure : summary.failures) {
        if (stop.stop_requested())
            throw Stopped();
        if (failure.verdict() == Verdict::Invalid && row < run.records().size(Verdict::Invalid))
            failure = run.inspect(run.records().place(Verdict::Invalid, row++)).row;
    }
    RunFacts facts{.keyPaths = run.request().keys};
    addFactsAtEnd(facts, summary, {}, run.keyDigests());
    for (const auto& [file, digest] : run.inputDigests().all())
        facts.inputs.push_back({file, digest.bytes, 0, digest.sha256});
    replaceFile(path, htmlReport(facts));
}

} // namespace sigmill::gui
