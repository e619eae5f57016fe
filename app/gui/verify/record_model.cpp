#include "verify/record_model.h"

#include "base/stopwatch.h"
#include "verify/run_words.h"

namespace sigmill::gui {

RecordModel::RecordModel(QObject* parent)
    : TableModel({{Ui::phrase("Verdict")},
                  {Ui::phrase("Id")},
                  {Ui::phrase("Subject")},
                  {Ui::phrase("Issuer")},
                  {Ui::phrase("Key")},
                  {Ui::phrase("Line"), true},
                  {Ui::phrase("File")}},
                 parent) {
    pause_.setSingleShot(true);
    pause_.callOnTimeout(this, &RecordModel::catchUp);
}

void RecordModel::setRun(std::shared_ptr<const Verification> run) {
    resize(0);
    result_ = {};
    run_ = std::move(run);
    setQuery({});
}

void RecordModel::setQuery(RecordQuery query) {
    resize(0);
    worker_.abandon();
    query_ = std::move(query);
    if (run_)
        ask();
}

void RecordModel::catchUp() {
    if (!settled() && !worker_.busy() && !pause_.isActive())
        ask();
}

void RecordModel::ask() {
    revision_ = run_->records().size();
    worker_.compute(
        [run = run_, query = query_](const std::stop_token& stop) { return runQuery(run->records(), query, stop); },
        [this, clock = pipeline::Stopwatch()](QueryResult found, const Outcome&) {
            resize(std::min(found.rows.size(), static_cast<std::size_t>(rowCount())));
            result_ = std::move(found);
            if (rowCount() > 0)
                Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
            resize(result_.rows.size());
            // A live run's queries take a quarter of a core at most.
            pause_.start(run_->summary() ? 0 : static_cast<int>(3000 * clock.seconds()));
            Q_EMIT answered();
        });
}

Cell RecordModel::cell(int row, int column) const {
    const RecordList& list = run_->records();
    const ListedRecord& record = list[result_.rows[static_cast<std::size_t>(row)]];
    switch (static_cast<RecordColumn>(column)) {
    case RecordColumn::Verdict: {
        const Verdict verdict = verdictOf(record.reason);
        return Cell::marked(outcomeLabel(record.reason), toneOf(verdict, *run_),
                            dotted({verdictLabel(verdict), sentence(unpackedNote(list.text(record.detail)))}));
    }
    case RecordColumn::Key:
        return {shown(list.text(record.key)), record.keyIsMissing ? Tone::Warning : Tone::Plain};
    case RecordColumn::Line:
        return {record.line > 0 ? QString::number(record.line) : QString(), Tone::Quiet};
    case RecordColumn::File:
        return {fileName(list.text(record.source)), Tone::Quiet, shown(list.text(record.source))};
    default:
        return shown(textOf(list, record, static_cast<RecordColumn>(column)));
    }
}

} // namespace sigmill::gui
