#pragma once

#include "charts/chart.h"
#include "charts/plot_axis.h"

namespace sigmill::gui {

struct Series {
    QString name;
    /// Stands in the legend after the name.
    QString value;
    QColor colour;
    /// Lines differ in their pattern too, for those who cannot tell the colours apart.
    Qt::PenStyle pattern = Qt::SolidLine;
    bool filled = false;
    std::vector<QPointF> points;
};

/// A labelled vertical line.
struct Marker {
    double x = 0;
    QString text;
};

struct Lines {
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::optional<Marker> marker;
    /// The points are single measurements, and each gets a dot.
    bool dots = false;
    QString remark;
    /// Takes the place of the lines while there are none.
    QString placeholder;
};

/// The pattern of the `index`th line of a chart. Dashes are left for baselines.
Qt::PenStyle linePattern(std::size_t index);

class LineChart : public Chart {
public:
    LineChart(const char* name, Phrase title);

    void set(Lines lines);
    const Lines& lines() const { return lines_; }
    /// Enlarges its type and its lines, for a slide. Its readings are then out of place.
    void setZoom(double zoom) { zoom_ = zoom; }

    QSize sizeHint() const override { return {420, 440}; }
    QSize minimumSizeHint() const override { return {240, 170}; }

private:
    void drawOn(QPaintDevice& device, QSize size) const override;
    std::vector<Reading> readings() const override;
    QString describe(const Series& series) const;
    /// Returns where it ends.
    int drawLegend(QPainter& painter, int width) const;
    void placeMarker(const Marker& marker, bool textOnLeft);

    Lines lines_;
    double zoom_ = 1;
    /// Where the plot was last drawn.
    mutable QPointF origin_;
};

} // namespace sigmill::gui
