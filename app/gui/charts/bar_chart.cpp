#include "charts/bar_chart.h"

#include "charts/line_chart.h"
#include "look/drawing.h"

#include <cmath>

namespace sigmill::gui {
namespace {

constexpr int barsTop = 74;
constexpr int barRowHeight = 62;
constexpr int barHeadingHeight = 28;

} // namespace

void BarChart::set(std::vector<BarColumn> columns, std::vector<BarRow> rows, const QString& placeholder) {
    columns_ = std::move(columns);
    rows_ = std::move(rows);
    placeholder_ = placeholder;
    std::vector<double> values;
    largest_ = 0;
    for (const BarRow& row : rows_)
        for (const Bar& bar : row.bars) {
            largest_ = std::max({largest_, bar.value, bar.max});
            if (bar.value > 0)
                values.push_back(bar.value);
        }
    logFloor_ = needsLogScale(values) ? std::pow(10, std::floor(std::log10(std::ranges::min(values) / 2))) : 0;
    updateGeometry();
    update();
}

QSize BarChart::sizeHint() const {
    int height = barsTop + padding;
    for (const BarRow& row : rows_)
        height += barRowHeight + (row.heading.isEmpty() ? 0 : barHeadingHeight);
    return {700, height};
}

double BarChart::share(double value) const {
    if (value <= logFloor_)
        return 0;
    return logFloor_ > 0 ? std::log(value / logFloor_) / std::log(largest_ / logFloor_) : value / largest_;
}

void BarChart::drawBar(QPainter& painter, const QRectF& box, const Bar& bar, const QColor& colour) const {
    const Theme& colours = theme();
    drawFigure(painter, {box.left(), box.top(), box.width(), 22}, bar.figure, bar.value > 0 ? 18 : 13,
               bar.value > 0 ? colours.text : colours.quiet);
    const QRectF track(box.left(), box.top() + 23, box.width(), 12);
    const auto at = [&](double value) { return track.left() + std::max(3.0, share(value) * track.width()); };
    fillRounded(painter, track, 3, colours.well);
    if (bar.value > 0)
        fillRounded(painter, {track.topLeft(), QPointF(at(bar.value), track.bottom())}, 3, colour);
    if (bar.max > bar.min) {
        painter.setPen(QPen(colours.text, 1));
        painter.drawLine(QLineF(at(bar.min), track.center().y(), at(bar.max), track.center().y()));
        for (const double end : {at(bar.min), at(bar.max)})
            painter.drawLine(QLineF(end, track.top() + 2, end, track.bottom() - 2));
    }
    drawLine(painter, {box.left(), track.bottom() + 2, box.width(), 16}, bar.footnote, textFont(11), colours.quiet);
}

void BarChart::drawOn(QPaintDevice& device, QSize size) const {
    QPainter painter(&device);
    const Theme& colours = theme();
    drawCard(painter, size,
             rows_.empty() ? QString()
                           : dotted({Ui::tr("Median, with the slowest and the quickest repeat"),
                                     logFloor_ > 0 ? Ui::tr("logarithmic scale") : QString()}));
    if (rows_.empty()) {
        drawLine(painter, QRectF({}, size), placeholder_, textFont(13), colours.quiet, Qt::AlignHCenter);
        return;
    }
    // A few rows grow into the room that there is.
    const double scale =
        std::clamp(std::min(size.height() / static_cast<double>(sizeHint().height()), size.width() / 820.0), 1.0, 1.5);
    painter.translate(padding, 32);
    painter.scale(scale, scale);
    painter.translate(-padding, -32);
    const double inner = (size.width() - 2 * padding) / scale;
    const double names = std::min(230.0, inner * 0.23);
    const double pitch = (inner - names) / static_cast<double>(columns_.size());
    const auto cell = [&](std::size_t column, double top, double height) {
        return QRectF(padding + names + pitch * static_cast<double>(column) + 16, top, pitch - 16, height);
    };
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        drawLine(painter, cell(column, 38, 18), columns_[column].title, textFont(13, QFont::DemiBold), colours.text);
        drawLine(painter, cell(column, 55, 16), columns_[column].meaning, textFont(11), colours.quiet);
    }
    double top = barsTop;
    for (const BarRow& row : rows_) {
        if (!row.heading.isEmpty()) {
            const QRectF band(padding, top, inner, barHeadingHeight - 6);
            fillRounded(painter, band, 5, colours.well);
            drawLine(painter, band.adjusted(8, 0, -8, 0), row.heading, textFont(12, QFont::DemiBold), colours.quiet);
            top += barHeadingHeight;
        }
        fillRounded(painter, {padding, top + 6, 4, 36}, 2, row.colour);
        const QRectF name(padding + 12, top + 6, names - 12, 18);
        drawLine(painter, name, row.name, textFont(13, QFont::DemiBold), colours.text);
        drawLine(painter, name.translated(0, 18), row.footnote, textFont(11), colours.quiet);
        for (std::size_t column = 0; column < row.bars.size(); ++column)
            drawBar(painter, cell(column, top, barRowHeight), row.bars[column], row.colour);
        top += barRowHeight;
    }
}

} // namespace sigmill::gui
