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
    const auto drawn = [this] { return showsRun(); };
    const auto canRepeat = [this] { return finished() && run_->request().repeatable() && devices_.ready(); };
    addExport("exportListed", Ui::phrase("Listed records…"), ended, [this] { exportListed(); });
    addExport(
        "exportAll", Ui::phrase("All verdicts…"), [=, this] { return (finished() && run_->listsAll()) || canRepeat(); },
        [this] { exportAll({}); });
    addExport("exportFields", Ui::phrase("All verdicts, with keys, names and dates…"), canRepeat, [this] {
        std::vector<Field> fields{Field::Algorithm, Field::Bits,      Field::Fingerprint, Field::Issuer,
                                  Field::Subject,   Field::NotBefore, Field::NotAfter};
        if (const std::string& column = run_->request().keptColumn; !column.empty())
            fields.emplace_back(Field::Column, column);
        exportAll(fields);
    });
    addExport(
        "exportReport", Ui::phrase("HTML report…"),
        [this] { return finished() && (run_->hashedInputs() || devices_.ready()); }, [this] { exportReport(); });
    addExport(
        "exportRun", Ui::phrase("The run, to open it later…"), [this] { return finished() && !run_->request().demo(); },
        [this] { exportRun(); });
    exportMenu()->addSeparator();
    addExport("exportThroughput", Ui::phrase("Throughput chart…"), drawn,
              [this] { exportChart(runView_->throughput(), "throughput"); });
    addExport("exportAgreement", Ui::phrase("Agreement chart…"), drawn,
              [this] { exportChart(runView_->agreement(), "agreement"); });
    exportMenu()->addSeparator();
    addCopy(runView_->records()->view(), drawn);
}

void VerifyPage::exportListed() {
    askWhereToSave(this, Ui::tr("Export the listed records"), "records", verdictFileTypes(),
                   [this, run = run_, query = runView_->records()->model().query()](const std::filesystem::path& path) {
                       tasks_.save(path,
                                   [=](const Worker::Link& link) { writeListed(*run, query, path, link.stop()); });
                   });
}

void VerifyPage::exportAll(const std::vector<Field>& fields) {
    // What was only counted has to be verified again to be written.
    const bool listed = run_->listsAll() && fields.empty();
    const QString title = listed ? Ui::tr("Export all verdicts") : Ui::tr("Verify again and export all verdicts");
    askWhereToSave(
        this, title, "verdicts", verdictFileTypes(), [=, this, run = run_](const std::filesystem::path& path) {
            if (listed)
                return tasks_.save(path, [=](const Worker::Link& link) { writeListed(*run, {}, path, link.stop()); });
            Request again = run->request();
            again.out = path;
            again.rows.fields = fields;
            again.report.clear();
            begin(std::move(again));
        });
}

void VerifyPage::exportRun() {
    askWhereToSave(this, Ui::tr("Export the run"), "run", {{Ui::tr("Saved runs"), "sigrun"}},
                   [this, run = run_](const std::filesystem::path& path) {
                       tasks_.save(path, [=](const Worker::Link&) { writeSavedRun(*run, path); });
                   });
}

void VerifyPage::exportReport() {
    // A hash taken now would vouch for a file that may have changed since it was verified.
    const QString title = run_->hashedInputs() ? Ui::tr("Export a report") : Ui::tr("Verify again and export a report");
    askWhereToSave(this, title, "report", {{"HTML", "html"}}, [this, run = run_](const std::filesystem::path& path) {
        if (run->hashedInputs())
            return tasks_.save(path, [=](const Worker::Link&) { writeReport(*run, path); });
        Request again = run->request();
        again.out.clear();
        again.rows = {};
        again.report = path;
        begin(std::move(again));
    });
}

} // namespace sigmill::gui
