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

/// Rows of bars with their spread, all to one scale, which is logarithmic where they differ a hundredfold. In a scroll
/// area the columns' headings, the axes and the group's heading stay in view.
class BarChart : public Chart {
public:
    using Chart::Chart;

    void set(std::vector<BarColumn> columns, std::vector<BarRow> rows, const QString& placeholder);
    const std::vector<BarRow>& rows() const { return rows_; }
    /// The labelled values of the axis.
    const std::vector<double>& ticks() const { return ticks_; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {560, sizeHint().height()}; }

private:
    void drawOn(QPaintDevice& device, QSize size) const override;
    std::vector<Reading> readings() const override;
    void drawHeadings(QPainter& painter, QSize size) const;
    void drawRow(QPainter& painter, const BarRow& row, double top, int width) const;
    void drawBar(QPainter& painter, const QRectF& box, const Bar& bar, const QColor& colour) const;
    QRectF cell(std::size_t column, double top, double height, int width) const;
    void chooseScale();
    double share(double value) const;

    std::vector<BarColumn> columns_;
    std::vector<BarRow> rows_;
    /// Of each row's bars.
    std::vector<double> tops_;
    QString placeholder_;
    /// The first is 0 unless the scale is logarithmic.
    std::vector<double> ticks_;
};

} // namespace sigmill::gui
