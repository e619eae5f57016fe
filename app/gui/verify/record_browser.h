#pragma once

#include "look/widgets.h"
#include "verify/detail_pane.h"
#include "verify/facet_panel.h"
#include "verify/record_model.h"

#include <QLineEdit>

namespace sigmill::gui {

/// The results table with its filters and its search, between the counts and the detail pane.
class RecordBrowser : public QWidget {
public:
    RecordBrowser();

    void setRun(std::shared_ptr<const Verification> run);
    /// Lists what the run has added, and says what it only counted.
    void present();

    QTableView* view() const { return view_; }
    const RecordModel& model() const { return *model_; }
    void focusSearch() { search_->setFocus(); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void change(const std::function<void(RecordQuery&)>& edit);
    void choose(Facet facet, std::optional<std::uint32_t> value);
    void sortBy(int column);
    void followAnswer();
    void presentFilters();
    void presentOmissions();
    void presentParts();
    void offerFailures();
    void showMenu(const QPoint& place);

    std::shared_ptr<const Verification> run_;
    RecordModel* model_;
    QButtonGroup* verdicts_;
    QWidget* tabs_;
    QWidget* tools_;
    QWidget* list_;
    QLineEdit* search_;
    QPushButton* lookUp_;
    /// Where the counts would leave the table too little room, they wait behind this.
    QPushButton* showCounts_;
    /// One for each facet that filters, to take that back.
    std::array<QPushButton*, everyFacet.size()> filters_{};
    FacetPanel* counts_;
    QTableView* view_;
    QLabel* omitted_;
    DetailPane* detail_;
    /// The list's index of the record in the detail pane.
    std::optional<std::uint32_t> current_;
    /// Until the user has chosen anything, the failures are brought into view.
    bool untouched_ = true;
    bool failuresWereOffered_ = false;
};

} // namespace sigmill::gui
