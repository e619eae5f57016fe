#pragma once

#include "charts/chart.h"

namespace sigmill::gui {

struct Bar {
    QString name;
    /// Stands after the name.
    QString origin;
    QColor colour;
    /// 0 draws no bar.
    double value = 0;
    double min = 0;
    double max = 0;
    QString figure;
    /// Stands before the figure.
    QString footnote;
};

/// Rates as bars with their spread, to one linear scale.
class BarChart : public Chart {
public:
    BarChart(const char* name, Phrase title);

    void set(std::vector<Bar> bars, const QString& remark);
    const std::vector<Bar>& bars() const { return bars_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {560, sizeHint().height()}; }

private:
    void drawOn(QPaintDevice& device, QSize size) const override;
    std::vector<Reading> readings() const override;
    void addBar(const Bar& bar, double place);

    std::vector<Bar> bars_;
    QString remark_;
};

} // namespace sigmill::gui
