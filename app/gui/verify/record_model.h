#pragma once

#include "look/text_table.h"
#include "work/verification.h"
#include "work/worker.h"

#include <QCache>

namespace sigmill::gui {

/// The records of a run that pass a filter and a search. Only the rows that are looked at are read from the disk,
/// and diagnosed in the background.
class RecordModel : public TableModel {
public:
    explicit RecordModel(QObject* parent);

    void setRun(std::shared_ptr<const Verification> run);
    void setSelection(VerdictFilter filter, const QString& search);
    /// Takes in the records that the run has added.
    void catchUp();

    bool searching() const { return searcher_.busy(); }
    /// The row's place in the run's store.
    std::size_t place(int row) const;

private:
    struct Entry {
        Row row;
        bool awaitsDiagnosis = false;
    };

    Cell cell(int row, int column) const override;
    const Row& rowAt(std::size_t place) const;
    void diagnose();

    std::shared_ptr<const Verification> run_;
    VerdictFilter filter_;
    QString search_;
    std::vector<std::uint32_t> matches_;
    std::size_t searched_ = 0;
    mutable QCache<std::size_t, Entry> cache_{500};
    /// The places of the rows that were last looked at and await their diagnosis.
    mutable std::vector<std::size_t> wanted_;
    mutable QTimer diagnoseSoon_;
    Worker diagnostician_;
    Worker searcher_;
};

} // namespace sigmill::gui
