#include "charts/bar_chart.h"

#include "charts/line_chart.h"
#include "look/drawing.h"

#include <algorithm>
#include <cmath>

namespace sigmill::gui {
namespace {

constexpr int barsTop = 92;
constexpr int barRowHeight = 68;
constexpr int barHeadingHeight = 28;

void drawGroupHeading(QPainter& painter, const QRectF& band, const QString& heading) {
    fillRounded(painter, band, 5, theme().well);
    drawLine(painter, band.adjusted(8, 0, -8, 0), heading, textFont(12, QFont::DemiBold), theme().quiet);
}

} // namespace

void BarChart::set(std::vector<BarColumn> columns, std::vector<BarRow> rows, const QString& placeholder) {
    columns_ = std::move(columns);
    rows_ = std::move(rows);
    placeholder_ = placeholder;
    tops_.clear();
    for (const BarRow& row : rows_)
        tops_.push_back((tops_.empty() ? barsTop : tops_.back() + barRowHeight) +
                        (row.heading.isEmpty() ? 0 : barHeadingHeight));
    chooseScale();
    QStringList spoken;
    for (const Reading& one : readings())
        spoken << dotted(one.text.split('\n'));
    setAccessibleDescription(spoken.isEmpty() ? placeholder_ : spoken.join('\n'));
    updateGeometry();
    update();
}

void BarChart::chooseScale() {
    std::vector<double> values;
    double largest = 1;
    for (const BarRow& row : rows_)
        for (const Bar& bar : row.bars) {
            largest = std::max({largest, bar.value, bar.max});
            if (bar.value > 0)
                values.push_back(bar.value);
        }
    const auto powerBelow = [](double value) { return std::pow(10, std::floor(std::log10(value))); };
    if (needsLogScale(values)) {
        for (ticks_ = {powerBelow(std::ranges::min(values) / 2)}; ticks_.back() < largest;)
            ticks_.push_back(10 * ticks_.back());
        return;
    }
    const double power = powerBelow(largest);
    const double step = largest > 4 * power ? 2 * power : largest > 2 * power ? power : power / 2;
    for (ticks_ = {0}; ticks_.back() < largest;)
        ticks_.push_back(ticks_.back() + step);
}

QSize BarChart::sizeHint() const {
    return {700, static_cast<int>(tops_.empty() ? barsTop : tops_.back() + barRowHeight) + padding};
}

double BarChart::share(double value) const {
    const double low = ticks_.front();
    if (value <= low)
        return 0;
    return low > 0 ? std::log(value / low) / std::log(ticks_.back() / low) : value / ticks_.back();
}

QRectF BarChart::cell(std::size_t column, double top, double height, int width) const {
    constexpr double between = 18;
    const double inner = width - 2 * padding;
    const double names = std::min(280.0, inner * 0.26);
    const double pitch = (inner - names) / static_cast<double>(columns_.size());
    return {padding + names + pitch * static_cast<double>(column) + between, top, pitch - between, height};
}

std::vector<Reading> BarChart::readings() const {
    std::vector<Reading> all;
    QString group;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const BarRow& row = rows_[index];
        group = row.heading.isEmpty() ? group : row.heading;
        for (std::size_t column = 0; column < row.bars.size(); ++column) {
            const Bar& bar = row.bars[column];
            if (bar.figure == dash())
                continue;
            const QString spread = Ui::tr("%1 to %2").arg(rateLabel(bar.min), rateLabel(bar.max));
            QStringList lines{dotted({row.name, row.footnote}), dotted({group, columns_[column].title}),
                              dotted({bar.figure, bar.value > 0 ? spread : QString()}), bar.footnote};
            lines.removeAll(QString());
            all.push_back(
                {cell(column, tops_[index], barRowHeight - 6, width()).adjusted(-5, -2, 5, 0), lines.join('\n')});
        }
    }
    return all;
}

void BarChart::drawBar(QPainter& painter, const QRectF& box, const Bar& bar, const QColor& colour) const {
    const Theme& colours = theme();
    drawFigure(painter, {box.left(), box.top(), box.width(), 22}, bar.figure, bar.value > 0 ? 18 : 13,
               bar.value > 0 ? colours.text : colours.quiet);
    const QRectF track(box.left(), box.top() + 23, box.width(), 12);
    const auto at = [&](double value) { return track.left() + std::max(3.0, share(value) * track.width()); };
    fillRounded(painter, track, 3, colours.well);
    painter.setPen(QPen(colours.line, 1));
    for (const double tick : std::span(ticks_).subspan(1, ticks_.size() - 2))
        painter.drawLine(QLineF(at(tick), track.top(), at(tick), track.bottom() - 1));
    if (bar.value > 0)
        fillRounded(painter, {track.topLeft(), QPointF(at(bar.value), track.bottom())}, 3, colour);
    if (bar.max > bar.min) {
        painter.setPen(QPen(colours.text, 1));
        painter.drawLine(QLineF(at(bar.min), track.center().y(), at(bar.max), track.center().y()));
        for (const double end : {at(bar.min), at(bar.max)})
            painter.drawLine(QLineF(end, track.top() + 2, end, track.bottom() - 2));
    }
    drawWrapped(painter, {box.left(), track.bottom() + 2, box.width(), 30}, bar.footnote, textFont(11), colours.quiet);
}

void BarChart::drawRow(QPainter& painter, const BarRow& row, double top, int width) const {
    if (!row.heading.isEmpty())
        drawGroupHeading(painter, QRectF(padding, top - barHeadingHeight, width - 2 * padding, barHeadingHeight - 6),
                         row.heading);
    fillRounded(painter, {padding, top + 4, 4, 46}, 2, row.colour);
    QRectF name(padding + 12, top + 3, cell(0, 0, 0, width).left() - padding - 20, 33);
    name.translate(0, drawWrapped(painter, name, row.name, textFont(13, QFont::DemiBold), theme().text) + 1);
    drawWrapped(painter, name, row.footnote, textFont(11), theme().quiet);
    for (std::size_t column = 0; column < row.bars.size(); ++column)
        drawBar(painter, cell(column, top, barRowHeight, width), row.bars[column], row.colour);
}

void BarChart::drawHeadings(QPainter& painter, QSize size) const {
    const Theme& colours = theme();
    const QFont small = textFont(10);
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        const auto box = [&](double top) { return cell(column, top, 16, size.width()); };
        drawLine(painter, box(36), columns_[column].title, textFont(13, QFont::DemiBold), colours.text);
        drawLine(painter, box(52).adjusted(0, 0, 14, 0), columns_[column].meaning, textFont(11), colours.quiet);
        const QRectF axis = box(70);
        painter.setPen(colours.quiet);
        painter.setFont(small);
        painter.drawLine(QLineF(axis.bottomLeft(), axis.bottomRight()));
        // From the right, so that the end of the axis is always labelled.
        constexpr double labelPitch = 42;
        const auto stride =
            static_cast<std::ptrdiff_t>(std::ceil(labelPitch * static_cast<double>(ticks_.size() - 1) / axis.width()));
        double free = size.width();
        for (auto tick = ticks_.rbegin(); tick != ticks_.rend(); ++tick) {
            const double x = axis.left() + share(*tick) * axis.width();
            painter.drawLine(QLineF(x, axis.bottom() - 3, x, axis.bottom()));
            const QString text = scaledLabel(*tick, true);
            const double length = QFontMetricsF(small).horizontalAdvance(text);
            const double left = std::max(axis.left(), std::min(x - length / 2, axis.right() - length));
            if ((tick - ticks_.rbegin()) % stride != 0 || left + length + 6 > free)
                continue;
            painter.drawText(QPointF(left, axis.bottom() - 5), text);
            free = left;
        }
    }
}

void BarChart::drawOn(QPaintDevice& device, QSize size) const {
    QPainter painter(&device);
    drawCard(painter, size,
             rows_.empty() ? QString()
                           : dotted({Ui::tr("Median and range of the repeats"),
                                     ticks_.front() > 0 ? Ui::tr("logarithmic scale") : QString()}));
    if (rows_.empty()) {
        drawLine(painter, QRectF({}, size), placeholder_, textFont(13), theme().quiet, Qt::AlignHCenter);
        return;
    }
    // What the title's line has scrolled past.
    constexpr double titleHeight = 30;
    const double scrolled = &device == this ? std::max(0.0, visibleRegion().boundingRect().top() - titleHeight) : 0;
    QString group;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        drawRow(painter, rows_[index], tops_[index], size.width());
        if (!rows_[index].heading.isEmpty() && tops_[index] - barHeadingHeight <= scrolled + barsTop)
            group = rows_[index].heading;
    }
    painter.translate(0, scrolled);
    if (scrolled > 0) {
        painter.fillRect(QRectF(2, titleHeight, size.width() - 4, barsTop + barHeadingHeight - 3 - titleHeight),
                         theme().card);
        drawGroupHeading(painter, QRectF(padding, barsTop, size.width() - 2 * padding, barHeadingHeight - 6), group);
    }
    drawHeadings(painter, size);
}

} // namespace sigmill::gui
