#pragma once

#include "look/text_table.h"
#include "work/record_query.h"
#include "work/verification.h"
#include "work/worker.h"

namespace sigmill::gui {

/// The records of a run that a query lets through. The query runs in the background.
class RecordModel : public TableModel {
    Q_OBJECT

public:
    explicit RecordModel(QObject* parent);

    void setRun(std::shared_ptr<const Verification> run);
    void setQuery(RecordQuery query);
    /// Takes in what the run has added.
    void catchUp();

    const RecordQuery& query() const { return query_; }
    const QueryResult& result() const { return result_; }
    /// Whether the rows are those of the query and of all that the run has listed.
    bool settled() const { return !worker_.busy() && (!run_ || revision_ == run_->records().size()); }

Q_SIGNALS:
    void answered();

private:
    Cell cell(int row, int column) const override;
    void ask();

    std::shared_ptr<const Verification> run_;
    RecordQuery query_;
    QueryResult result_;
    std::size_t revision_ = 0;
    /// Runs while the last query is too recent to repeat.
    QTimer pause_;
    Worker worker_;
};

} // namespace sigmill::gui
