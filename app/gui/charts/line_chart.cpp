#include "charts/line_chart.h"

#include "look/drawing.h"

#include <qcustomplot.h>

#include <map>

namespace sigmill::gui {
namespace {

QCPRange rangeOf(const Axis& axis, const std::vector<Series>& all, qreal (QPointF::*coordinate)() const) {
    double low = std::numeric_limits<double>::max();
    double high = axis.logarithmic ? 0 : axis.reach;
    for (const Series& series : all)
        for (const QPointF& point : series.points)
            if (const double value = (point.*coordinate)(); value > 0) {
                low = std::min(low, value);
                high = std::max(high, value);
            }
    if (!axis.logarithmic)
        return {0, high};
    return high > 0 ? QCPRange(low / 1.5, std::max(high * 1.5, low * 10)) : QCPRange(1, 10);
}

QPen penOf(const Series& series) {
    return {series.colour, 2, series.pattern, Qt::FlatCap, Qt::BevelJoin};
}

} // namespace

Qt::PenStyle linePattern(std::size_t index) {
    constexpr std::array patterns{Qt::SolidLine, Qt::DashDotLine, Qt::DotLine, Qt::DashDotDotLine};
    return patterns[index % patterns.size()];
}

LineChart::LineChart(const char* name, Phrase title) : Chart(name, title) {
    plot_->axisRect()->setMinimumMargins({44, 8, 24, 10});
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
}

void LineChart::set(Lines lines) {
    lines_ = std::move(lines);
    const QCPRange x = rangeOf(lines_.x, lines_.series, &QPointF::x);
    QCPRange y = rangeOf(lines_.y, lines_.series, &QPointF::y);
    if (!lines_.y.logarithmic)
        y = {-0.02 * y.upper, 1.1 * y.upper};
    dressAxis(*plot_->xAxis, lines_.x, 5, false);
    dressAxis(*plot_->yAxis, lines_.y, 3, true);
    plot_->xAxis->setRange(x);
    plot_->yAxis->setRange(y);

    plot_->clearGraphs();
    plot_->clearItems();
    QStringList spoken;
    for (const Series& series : lines_.series) {
        spoken << describe(series);
        QCPGraph* graph = plot_->addGraph();
        for (const QPointF& point : series.points)
            if (point.y() > 0 || !lines_.y.logarithmic)
                graph->addData(point.x(), point.y());
        graph->setPen(penOf(series));
        graph->setAntialiasedFill(false);
        if (series.filled)
            graph->setBrush(QColor(series.colour.red(), series.colour.green(), series.colour.blue(), 26));
        if (lines_.dots)
            graph->setScatterStyle({QCPScatterStyle::ssCircle, QPen(series.colour), series.colour, 4});
    }
    if (lines_.marker)
        placeMarker(*lines_.marker, std::log(lines_.marker->x / x.lower) > 0.65 * std::log(x.upper / x.lower));
    setAccessibleDescription(spoken.isEmpty() ? lines_.placeholder : spoken.join('\n'));
    update();
}

QString LineChart::describe(const Series& series) const {
    if (series.points.empty() || !lines_.x.label || !lines_.y.label)
        return dotted({series.name, series.value});
    const QPointF first = series.points.front();
    const QPointF last = series.points.back();
    return dotted({series.name, series.value,
                   Ui::tr("from %1 at %2 to %3 at %4")
                       .arg(lines_.y.label(first.y()), lines_.x.label(first.x()), lines_.y.label(last.y()),
                            lines_.x.label(last.x()))});
}

std::vector<Reading> LineChart::readings() const {
    std::map<double, QStringList> values;
    for (const Series& series : lines_.series)
        for (const QPointF& point : series.points)
            values[point.x()] << dotted({series.name, lines_.y.label(point.y())});
    const QRectF area = plot_->axisRect()->rect();
    std::vector<Reading> all;
    all.reserve(values.size());
    for (const auto& [x, texts] : values)
        all.push_back({QRectF(plot_->xAxis->coordToPixel(x), area.top(), 0, area.height()).translated(origin_),
                       lines_.x.label(x) + '\n' + texts.join('\n')});
    return all;
}

void LineChart::placeMarker(const Marker& marker, bool textOnLeft) {
    auto* line = new QCPItemStraightLine(plot_.get());
    line->point1->setCoords(marker.x, plot_->yAxis->range().lower);
    line->point2->setCoords(marker.x, plot_->yAxis->range().upper);
    line->setPen(QPen(theme().text, 1, Qt::DashLine));
    auto* text = new QCPItemText(plot_.get());
    // The lines rise, so there is room at the bottom.
    text->position->setCoords(marker.x, plot_->yAxis->range().lower);
    text->setPositionAlignment(Qt::AlignBottom | (textOnLeft ? Qt::AlignRight : Qt::AlignLeft));
    text->setTextAlignment(textOnLeft ? Qt::AlignRight : Qt::AlignLeft);
    text->setPadding({6, 0, 6, 4});
    text->setFont(textFont(11, QFont::DemiBold));
    text->setColor(theme().text);
    text->setText(marker.text);
}

int LineChart::drawLegend(QPainter& painter, int width) const {
    constexpr double swatch = 24;
    const QFont plain = textFont(12);
    const QFont strong = textFont(12, QFont::DemiBold);
    QRectF box(padding, 34, 0, 18);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Series& series : lines_.series) {
        const double name = QFontMetricsF(plain).horizontalAdvance(series.name + ' ') + 1;
        const double value = QFontMetricsF(strong).horizontalAdvance(series.value) + 1;
        box.setWidth(swatch + name + value);
        if (box.right() > width - padding && box.left() > padding)
            box.moveTopLeft({padding, box.bottom()});
        painter.setPen(penOf(series));
        painter.drawLine(QLineF(box.left(), box.center().y(), box.left() + swatch - 6, box.center().y()));
        drawLine(painter, box.adjusted(swatch, 0, 0, 0), series.name, plain, theme().quiet);
        drawLine(painter, box.adjusted(swatch + name, 0, 0, 0), series.value, strong, theme().text);
        box.moveLeft(box.right() + padding);
    }
    return static_cast<int>(box.bottom());
}

void LineChart::drawOn(QPaintDevice& device, QSize size) const {
    QCPPainter painter(&device);
    painter.scale(zoom_, zoom_);
    size /= zoom_;
    drawCard(painter, size, lines_.remark);
    if (lines_.series.empty()) {
        painter.setFont(textFont(13));
        painter.setPen(theme().quiet);
        painter.drawText(QRect({}, size).adjusted(30, 30, -30, -10), Qt::AlignCenter | Qt::TextWordWrap,
                         lines_.placeholder);
        return;
    }
    const int top = drawLegend(painter, size.width());
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setMode(QCPPainter::pmVectorized, device.devType() == QInternal::Printer);
    if (!lines_.x.logarithmic)
        plot_->xAxis->ticker()->setTickCount(std::max(2, size.width() / 110));
    origin_ = {6, static_cast<double>(top)};
    painter.translate(origin_);
    plot_->toPainter(&painter, size.width() - 6, std::max(40, size.height() - top - 4));
}

} // namespace sigmill::gui
