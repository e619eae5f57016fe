#include "work/run_files.h"

#include "output/report.h"
#include "output/saved_run.h"
#include "output/verdict_writer.h"

namespace sigmill::gui {

void writeListed(const Verification& run, const RecordQuery& query, const std::filesystem::path& path,
                 const std::stop_token& stop) {
    run.request().protectInputs(path);
    VerdictWriter writer(path);
    for (const std::uint32_t index : runQuery(run.records(), query, stop).rows) {
        if (stop.stop_requested())
            throw Stopped();
        writer.write(run.records().row(index));
    }
    writer.commit();
}

void writeReport(const Verification& run, const std::filesystem::path& path) {
    run.request().protectInputs(path);
    RunFacts facts = *run.facts();
    facts.summary.failures = run.records().examples();
    replaceFile(path, htmlReport(facts));
}

void writeSavedRun(const Verification& run, const std::filesystem::path& path) {
    run.request().protectInputs(path);
    RunWriter(path).commit(*run.facts(), run.records());
}

} // namespace sigmill::gui
