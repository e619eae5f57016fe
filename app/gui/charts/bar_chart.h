#pragma once

#include "charts/chart.h"

namespace sigmill::gui {

struct Bar {
    /// 0 draws an empty track.
    double value = 0;
    double min = 0;
    double max = 0;
    QString figure = dash();
    QString footnote;
};

struct BarRow {
    /// If not empty, a new group starts here under this heading.
    QString heading;
    QString name;
    QString footnote;
    QColor colour;
    /// One for each column.
    std::vector<Bar> bars;
};

struct BarColumn {
    QString title;
    QString meaning;
};

/// Rows of bars with their spread, all to one scale, which is logarithmic where they differ a hundredfold.
class BarChart : public Chart {
public:
    using Chart::Chart;

    void set(std::vector<BarColumn> columns, std::vector<BarRow> rows, const QString& placeholder);
    const std::vector<BarRow>& rows() const { return rows_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void drawOn(QPaintDevice& device, QSize size) const override;
    void drawBar(QPainter& painter, const QRectF& box, const Bar& bar, const QColor& colour) const;
    double share(double value) const;

    std::vector<BarColumn> columns_;
    std::vector<BarRow> rows_;
    QString placeholder_;
    double largest_ = 0;
    /// Where a logarithmic scale starts, or 0.
    double logFloor_ = 0;
};

} // namespace sigmill::gui
