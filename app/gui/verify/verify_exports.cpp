// The Verify page's Export menu.
#include "verify/verify_page.h"

#include "look/file_dialog.h"
#include "run/run.h"
#include "verify/run_view.h"

namespace sigmill::gui {
namespace {

std::vector<FileType> verdictFileTypes() {
    return {{"CSV", "csv"}, {"JSON Lines", "jsonl"}};
}

/// The table's rows in the table's order, in the columns of `sigmill verify --out`.
void writeListed(const RecordQuery& query, const Verification& run, const std::filesystem::path& path,
                 const std::stop_token& stop) {
    VerdictWriter writer(path);
    for (const std::uint32_t index : runQuery(run.records(), query, stop).rows) {
        throwIfStopped(stop);
        writer.write(run.records().row(index));
    }
    writer.commit();
}

void writeReport(const Verification& run, const std::filesystem::path& path, const std::stop_token&) {
    replaceFile(path, reportOf(*run.facts(), &run.records()));
}

void writeSavedRun(const Verification& run, const std::filesystem::path& path, const std::stop_token&) {
    RunWriter(path).commit(*run.facts(), run.records());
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
        [this] {
            askWhereToSave(this, Ui::tr("Export the run"), "run", {{Ui::tr("Saved runs"), "sigrun"}},
                           saving(writeSavedRun));
        });
    exportMenu()->addSeparator();
    addExport("exportThroughput", Ui::phrase("Throughput chart…"), drawn,
              [this] { exportChart(runView_->throughput(), "throughput"); });
    addExport("exportAgreement", Ui::phrase("Agreement chart…"), drawn,
              [this] { exportChart(runView_->agreement(), "agreement"); });
    exportMenu()->addSeparator();
    addCopy(runView_->records()->view(), drawn);
}

std::function<void(const std::filesystem::path&)> VerifyPage::saving(const Writer& write) {
    return [this, write, run = run_](const std::filesystem::path& path) {
        tasks_.save(path, [=](const Worker::Link& link) {
            run->request().requireNoInput(path);
            write(*run, path, link.stop);
        });
    };
}

void VerifyPage::exportListed() {
    askWhereToSave(this, Ui::tr("Export the listed records"), "records", verdictFileTypes(),
                   saving(std::bind_front(writeListed, runView_->records()->model().query())));
}

void VerifyPage::exportAll(const std::vector<Field>& fields) {
    if (run_->listsAll() && fields.empty())
        return askWhereToSave(this, Ui::tr("Export all verdicts"), "verdicts", verdictFileTypes(),
                              saving(std::bind_front(writeListed, RecordQuery())));
    // What was only counted has to be verified again to be written.
    askWhereToSave(this, Ui::tr("Verify again and export all verdicts"), "verdicts", verdictFileTypes(),
                   [=, this, again = run_->request()](const std::filesystem::path& path) mutable {
                       again.out = path;
                       again.rows.fields = fields;
                       again.report.clear();
                       begin(again);
                   });
}

void VerifyPage::exportReport() {
    if (run_->hashedInputs())
        return askWhereToSave(this, Ui::tr("Export a report"), "report", {{"HTML", "html"}}, saving(writeReport));
    // A hash taken now would vouch for a file that may have changed since it was verified.
    askWhereToSave(this, Ui::tr("Verify again and export a report"), "report", {{"HTML", "html"}},
                   [this, again = run_->request()](const std::filesystem::path& path) mutable {
                       again.out.clear();
                       again.rows = {};
                       again.report = path;
                       begin(again);
                   });
}

} // namespace sigmill::gui
