// The Verify page's Export menu.
#include "verify/verify_page.h"

#include "look/file_dialog.h"
#include "verify/run_view.h"
#include "work/run_files.h"

namespace sigmill::gui {
namespace {

std::vector<FileType> verdictFileTypes() {
    return {{"CSV", "csv"}, {"JSON Lines", "jsonl"}};
}

} // namespace

void VerifyPage::addExports() {
    const auto ended = [this] { return finished(); };
    const auto drawn = [this] { return run_ != nullptr; };
    addExport("exportListed", Ui::phrase("Listed records…"), ended, [this] { exportListed(); });
    addExport(
        "exportAll", Ui::phrase("All verdicts…"),
        [this] { return finished() && (run_->listsAll() || (run_->request().repeatable() && devices_.ready())); },
        [this] { exportAll(); });
    addExport(
        "exportReport", Ui::phrase("HTML report…"),
        [this] { return finished() && (run_->hashedInputs() || devices_.ready()); }, [this] { exportReport(); });
    exportMenu()->addSeparator();
    addExport("exportThroughput", Ui::phrase("Throughput chart…"), drawn,
              [this] { exportChart(runView_->throughput(), "throughput"); });
    addExport("exportAgreement", Ui::phrase("Agreement chart…"), drawn,
              [this] { exportChart(runView_->agreement(), "agreement"); });
    exportMenu()->addSeparator();
    addCopy(runView_->records()->view());
}

void VerifyPage::exportListed() {
    const RecordBrowser* records = runView_->records();
    askWhereToSave(
        this, Ui::tr("Export the listed records"), "records", verdictFileTypes(),
        [this, run = run_, filter = records->filter(), search = records->search()](const std::filesystem::path& path) {
            tasks_.save(path, [=](const Worker::Link& link) { writeListed(*run, filter, search, path, link.stop()); });
        });
}

void VerifyPage::exportAll() {
    // Records that were only counted have to be verified again to be written.
    const QString title =
        run_->listsAll() ? Ui::tr("Export all verdicts") : Ui::tr("Verify again and export all verdicts");
    askWhereToSave(this, title, "verdicts", verdictFileTypes(), [this, run = run_](const std::filesystem::path& path) {
        if (run->listsAll())
            return tasks_.save(path, [=](const Worker::Link& link) { writeListed(*run, {}, {}, path, link.stop()); });
        Request again = run->request();
        again.out = path;
        again.report.clear();
        begin(std::move(again));
    });
}

void VerifyPage::exportReport() {
    // A hash taken now would vouch for a file that may have changed since it was verified.
    const QString title = run_->hashedInputs() ? Ui::tr("Export a report") : Ui::tr("Verify again and export a report");
    askWhereToSave(this, title, "report", {{"HTML", "html"}}, [this, run = run_](const std::filesystem::path& path) {
        if (run->hashedInputs())
            return saveReport(run, path);
        Request again = run->request();
        again.out.clear();
        again.report = path;
        begin(std::move(again));
    });
}

void VerifyPage::saveReport(const std::shared_ptr<const Verification>& run, const std::filesystem::path& path) {
    tasks_.save(path, [=](const Worker::Link& link) { writeReport(*run, path, link.stop()); });
}

} // namespace sigmill::gui
