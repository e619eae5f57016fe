#pragma once

#include "bench/benchmark.h"
#include "look/widgets.h"

namespace sigmill::gui {

/// What the benchmark is to measure.
class PlanBar : public QFrame {
public:
    PlanBar();

    /// With no devices yet.
    BenchPlan plan() const;
    void foldOptions() { more_->setChecked(false); }

private:
    QWidget* makeToggles(QButtonGroup* group, const char* name, Phrase title, const std::vector<QPushButton*>& buttons);
    QWidget* makeSizes();
    QWidget* makeCurves();

    QButtonGroup* sizes_;
    QButtonGroup* curves_;
    QComboBox* scheme_;
    QComboBox* keys_;
    QComboBox* duration_;
    QComboBox* pool_;
    QCheckBox* batches_;
    QPushButton* more_;
};

} // namespace sigmill::gui
