#pragma once

#include "bench/benchmark.h"
#include "benchmark/comparison.h"
#include "look/widgets.h"

namespace sigmill::gui {

/// What the benchmark is to measure.
class PlanBar : public QFrame {
public:
    explicit PlanBar(const std::function<void()>& changed);

    /// With no devices yet.
    BenchPlan plan() const;
    /// "RSA-2048 and P-256".
    QString title() const;
    /// Ticks the algorithm of that workload alone, if it is on offer.
    void select(const BenchCase& which);

private:
    struct Tick {
        KeyType keyType;
        unsigned bits;
        QCheckBox* box;
    };

    std::vector<Tick> ticks_;
    QComboBox* scheme_;
    QComboBox* keys_;
    QComboBox* duration_;
    QComboBox* pool_;
    QCheckBox* batches_;
};

} // namespace sigmill::gui
