#include "verify/detail_pane.h"

#include "look/widgets.h"
#include "verify/record_html.h"
#include "verify/run_words.h"

namespace sigmill::gui {

DetailPane::DetailPane()
    : text_(new QTextEdit), bytes_(button("showBytes", Ui::phrase("Show the bytes"), {}, "small")) {
    identify(text_, "detail", Ui::phrase("The selected record"));
    setRole(text_, "bare");
    showLiterally(text_);
    text_->setReadOnly(true);
    text_->setTabChangesFocus(true);
    text_->setAcceptDrops(false);
    text_->document()->setDocumentMargin(0);
    bytes_->setCheckable(true);
    connect(bytes_, &QPushButton::toggled, this, [this](bool shown) {
        present();
        if (shown)
            text_->scrollToAnchor(bytesAnchor);
    });
    setRole(this, "card");
    setLayout(column({{text_, 1}, row({bytes_, {}})}, 6, {12, 12, 8, 10}));
    setMinimumWidth(240);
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
    worker_.compute(
        std::move(records),
        [this](std::vector<RecordDetails> found, const Outcome& outcome) {
            records_ = std::move(found);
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

void DetailPane::follow(const Verification& run) {
    const std::pair now(doubtOn(run), isOfOneRecord(run));
    if (now == std::pair(doubt_, omitsVerdict_))
        return;
    std::tie(doubt_, omitsVerdict_) = now;
    present();
}

void DetailPane::present() {
    QStringList parts;
    bool hasBytes = false;
    for (const RecordDetails& details : records_) {
        const QString bytes = bytesHtml(details.inspection);
        hasBytes = hasBytes || !bytes.isEmpty();
        parts << (omitsVerdict_ ? QString() : verdictHtml(details.inspection.row, doubt_)) + recordHtml(details) +
                     (bytes_->isChecked() ? bytes : QString());
    }
    bytes_->setVisible(hasBytes);
    if (worker_.busy())
        parts << styled(Ui::tr("Reading the files…"), Tone::Quiet);
    else if (!problem_.empty())
        parts << styled(sentence(problem_), Tone::Warning);
    text_->setHtml(parts.join("<hr>"));
}

} // namespace sigmill::gui
