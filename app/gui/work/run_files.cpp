#include "work/run_files.h"

#include "formats/writers/report.h"
#include "formats/writers/verdict_writer.h"

namespace sigmill::gui {

void writeListed(const Verification& run, VerdictFilter filter, const QString& search,
                 const std::filesystem::path& path, const std::stop_token& stop) {
    run.request().protectInputs(path);
    const RecordStore& store = run.records();
    VerdictWriter writer(path);
    for (const std::size_t place : store.search(search, filter, 0, store.size(), stop)) {
        if (stop.stop_requested())
            throw Stopped();
        writer.write(store.record(place));
    }
    writer.commit();
}

void writeReport(const Verification& run, const std::filesystem::path& path, const std::stop_token& stop) {
    const Request& request = run.request();
    request.protectInputs(path);
    replaceFile(path, htmlReport(*run.summary(), hashFiles(request.signatures, stop), hashFiles(request.keys, stop)));
}

} // namespace sigmill::gui
