#include "verify/record_model.h"

#include <algorithm>

namespace sigmill::gui {

RecordModel::RecordModel(QObject* parent)
    : TableModel({{Ui::phrase("Verdict")},
                  {Ui::phrase("Id")},
                  {Ui::phrase("Reason")},
                  {Ui::phrase("Key")},
                  {Ui::phrase("Line"), true},
                  {Ui::phrase("File")}},
                 parent) {
    diagnoseSoon_.setSingleShot(true);
    diagnoseSoon_.callOnTimeout(this, &RecordModel::diagnose);
}

void RecordModel::setRun(std::shared_ptr<const Verification> run) {
    resize(0);
    cache_.clear();
    wanted_.clear();
    diagnostician_.abandon();
    run_ = std::move(run);
    setSelection(filter_, search_);
}

void RecordModel::setSelection(VerdictFilter filter, const QString& search) {
    resize(0);
    searcher_.abandon();
    filter_ = filter;
    search_ = search;
    matches_.clear();
    searched_ = 0;
    catchUp();
}

void RecordModel::catchUp() {
    if (!run_)
        return;
    if (search_.isEmpty())
        return resize(run_->records().size(filter_));
    // In slices, so that the first matches show before the last record is read.
    constexpr std::size_t slice = 200'000;
    const std::size_t last = std::min(run_->records().size(), searched_ + slice);
    if (searching() || searched_ == last)
        return;
    auto found = std::make_shared<std::vector<std::uint32_t>>();
    searcher_.start(
        [=, run = run_, text = search_, filter = filter_, first = searched_](const Worker::Link& link) {
            *found = run->records().search(text, filter, first, last, link.stop());
        },
        [=, this](const Outcome&) {
            matches_.insert(matches_.end(), found->begin(), found->end());
            searched_ = last;
            resize(matches_.size());
            catchUp();
        });
}

std::size_t RecordModel::place(int row) const {
    const auto index = static_cast<std::size_t>(row);
    return search_.isEmpty() ? run_->records().place(filter_, index) : matches_[index];
}

const Row& RecordModel::rowAt(std::size_t place) const {
    if (!cache_.contains(place)) {
        const Chunk chunk = run_->records().record(place);
        const Record& record = chunk.records.front();
        cache_.insert(place, new Entry{rowOf(chunk, record), record.verdict() == Verdict::Invalid});
    }
    const Entry& entry = *cache_[place];
    constexpr std::size_t screenful = 80;
    if (entry.awaitsDiagnosis && wanted_.size() < screenful && std::ranges::count(wanted_, place) == 0) {
        wanted_.push_back(place);
        diagnoseSoon_.start(0);
    }
    return entry.row;
}

void RecordModel::diagnose() {
    if (diagnostician_.busy() || wanted_.empty())
        return;
    auto rows = std::make_shared<std::vector<Row>>();
    diagnostician_.start(
        [rows, run = run_, places = wanted_](const Worker::Link& link) {
            for (const std::size_t place : places)
                if (!link.stop().stop_requested())
                    rows->push_back(run->inspect(place).row);
        },
        [this, rows](const Outcome&) {
            for (std::size_t index = 0; index < rows->size(); ++index)
                cache_.insert(wanted_[index], new Entry{(*rows)[index]});
            // The view asks again for those that it still shows.
            wanted_.clear();
            if (rowCount() > 0 && !rows->empty())
                Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
        });
}

Cell RecordModel::cell(int row, int column) const try {
    const Row& record = rowAt(place(row));
    switch (column) {
    case 0:
        return Cell::marked(verdictLabel(record.verdict()), toneOf(record.verdict()));
    case 1:
        return shown(record.id);
    case 2: {
        Cell reason(reasonLabel(record.reason));
        reason.tip = sentence(record.detail);
        return reason;
    }
    case 3:
        return shown(record.key);
    case 4:
        return {record.line > 0 ? QString::number(record.line) : QString(), Tone::Quiet};
    default:
        Cell file(fileName(record.source), Tone::Quiet);
        file.tip = shown(record.source);
        return file;
    }
} catch (const Error& error) {
    return {sentence(error.note()), Tone::Bad};
}

} // namespace sigmill::gui
