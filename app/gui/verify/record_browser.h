#pragma once

#include "look/widgets.h"
#include "verify/detail_pane.h"
#include "verify/record_model.h"

#include <QLineEdit>
#include <QSplitter>

namespace sigmill::gui {

/// The results table with its filter and its search, beside the detail pane.
class RecordBrowser : public QSplitter {
public:
    RecordBrowser();

    void setRun(std::shared_ptr<const Verification> run);
    /// Lists what the run has added, and says what it only counted.
    void present();

    QTableView* view() const { return view_; }
    VerdictFilter filter() const;
    QString search() const { return search_->text().trimmed(); }
    void focusSearch() { search_->setFocus(); }

private:
    void select();
    void offerFirstFailure();

    std::shared_ptr<const Verification> run_;
    RecordModel* model_;
    QButtonGroup* filters_;
    QLineEdit* search_;
    QTableView* view_;
    QLabel* omitted_;
    DetailPane* detail_;
    /// Until the user has chosen anything, the first failure is brought into view.
    bool untouched_ = true;
};

} // namespace sigmill::gui
