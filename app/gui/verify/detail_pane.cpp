#include "verify/detail_pane.h"

#include "look/widgets.h"
#include "verify/record_html.h"

namespace sigmill::gui {

DetailPane::DetailPane() {
    identify(this, "detail", Ui::phrase("The selected record"));
    setRole(this, "bare");
    showLiterally(this);
    setReadOnly(true);
    setTabChangesFocus(true);
    setAcceptDrops(false);
    document()->setDocumentMargin(0);
    setMinimumWidth(170);
    keepFresh(this, [this] { present(); });
}

void DetailPane::explain(std::shared_ptr<const Verification> run, std::size_t index) {
    records_ = {{.inspection = {.row = run->records().row(index)}}};
    fetch([run = std::move(run), index](const std::stop_token& stop) {
        return std::vector{detailsOf(*run, index, stop)};
    });
}

void DetailPane::lookUp(std::shared_ptr<const Verification> run, const QString& id) {
    records_.clear();
    fetch([run = std::move(run), id = id.toStdString()](const std::stop_token& stop) {
        std::vector<RecordDetails> found = findInFiles(*run, id, stop);
        if (found.empty())
            throw Error(Note(PHRASE("core", "No record of these files has the id %1."), id));
        return found;
    });
    present();
}

/// Most records come at once, so the pane changes only if that takes a while.
void DetailPane::fetch(Fetch records) {
    problem_ = {};
    auto found = std::make_shared<std::vector<RecordDetails>>();
    worker_.start([found, records = std::move(records)](const Worker::Link& link) { *found = records(link.stop()); },
                  [this, found](const Outcome& outcome) {
                      records_ = std::move(*found);
                      problem_ = outcome.error;
                      present();
                  },
                  [this, ticks = std::make_shared<int>()] {
                      if (++*ticks == 2)
                          present();
                  });
}

void DetailPane::forget() {
    worker_.abandon();
    records_.clear();
    problem_ = {};
    present();
}

void DetailPane::present() {
    QStringList parts;
    for (const RecordDetails& details : records_)
        parts << recordHtml(details);
    if (worker_.busy())
        parts << remarkHtml(Ui::tr("Reading the files…"), Tone::Quiet);
    else if (!problem_.empty())
        parts << remarkHtml(sentence(problem_), Tone::Warning);
    else if (parts.isEmpty())
        parts << remarkHtml(
            Ui::tr("Select a record to see what it says, its key, its signature and what is wrong with it."),
            Tone::Quiet);
    setHtml(parts.join("<hr>"));
}

} // namespace sigmill::gui
