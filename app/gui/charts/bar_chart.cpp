#include "charts/bar_chart.h"

#include "charts/plot_axis.h"
#include "look/drawing.h"

#include <qcustomplot.h>

namespace sigmill::gui {
namespace {

constexpr int barPlotTop = 34;
constexpr int barAxisHeight = 22;
constexpr int barPitch = 46;
constexpr int barThickness = 14;

/// A text on the line above a bar, which grows away from its anchor.
QCPItemText* barText(QCustomPlot& plot, const QString& text, const QFont& font, const QColor& colour,
                     Qt::Alignment side) {
    auto* item = new QCPItemText(&plot);
    item->setText(text);
    item->setFont(font);
    item->setColor(colour);
    item->setBrush(theme().card);
    item->setPadding(side == Qt::AlignLeft ? QMargins(0, 0, 8, 0) : QMargins(8, 0, 0, 0));
    item->setPositionAlignment(side | Qt::AlignVCenter);
    item->setClipToAxisRect(false);
    return item;
}

} // namespace

BarChart::BarChart(const char* name, Phrase title) : Chart(name, title) {
    plot_->axisRect()->setAutoMargins(QCP::msNone);
    plot_->axisRect()->setMargins({padding + 6, barAxisHeight, padding + 6, 0});
    plot_->xAxis->setVisible(false);
    plot_->xAxis2->setVisible(true);
    plot_->xAxis2->grid()->setVisible(true);
    plot_->yAxis->setVisible(false);
    plot_->yAxis->setRangeReversed(true);
}

void BarChart::set(std::vector<Bar> bars, const QString& remark) {
    bars_ = std::move(bars);
    remark_ = remark;
    double largest = 1;
    for (const Bar& bar : bars_)
        largest = std::max({largest, bar.value, bar.max});
    dressAxis(*plot_->xAxis2, {[](double rate) { return scaledLabel(rate, true); }}, 5, true);
    plot_->xAxis2->setRange(0, 1.005 * largest);
    plot_->yAxis->setRange(0, std::max(1.0, static_cast<double>(bars_.size())));

    plot_->clearPlottables();
    plot_->clearItems();
    for (std::size_t index = 0; index < bars_.size(); ++index)
        addBar(bars_[index], static_cast<double>(index));
    QStringList spoken;
    for (const Reading& one : readings())
        spoken << dotted(one.text.split('\n'));
    setAccessibleDescription(spoken.join('\n'));
    updateGeometry();
    update();
}

void BarChart::addBar(const Bar& bar, double place) {
    const Theme& colours = theme();
    if (bar.value > 0) {
        auto* drawn = new QCPBars(plot_->yAxis, plot_->xAxis2);
        drawn->addData(place + 0.72, bar.value);
        drawn->setWidthType(QCPBars::wtAbsolute);
        drawn->setWidth(barThickness);
        drawn->setPen(QPen(bar.colour));
        drawn->setBrush(bar.colour);
        auto* spread = new QCPErrorBars(plot_->yAxis, plot_->xAxis2);
        spread->setDataPlottable(drawn);
        spread->addData(std::max(bar.value - bar.min, 0.0), std::max(bar.max - bar.value, 0.0));
        spread->setPen(QPen(colours.text));
        // It would hide a sliver of a bar.
        spread->setVisible(bar.value > plot_->xAxis2->range().upper / 50);
        spread->setSymbolGap(0);
        spread->setWhiskerWidth(6);
    }
    const QFont strong = textFont(13, QFont::DemiBold);
    const QFont small = textFont(11);
    QCPItemText* name = barText(*plot_, bar.name, strong, colours.text, Qt::AlignLeft);
    const QString origin = QFontMetrics(small).elidedText(bar.origin, Qt::ElideMiddle, 230);
    barText(*plot_, origin, small, colours.quiet, Qt::AlignLeft)->position->setParentAnchor(name->right);
    QCPItemText* figure = barText(*plot_, bar.figure, strong, colours.text, Qt::AlignRight);
    barText(*plot_, bar.footnote, small, colours.quiet, Qt::AlignRight)->position->setParentAnchor(figure->left);
    for (QCPItemText* text : {name, figure}) {
        text->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
        text->position->setCoords(text == name ? 0 : 1, place + 0.32);
    }
}

QSize BarChart::sizeHint() const {
    return {700, barPlotTop + barAxisHeight + barPitch * static_cast<int>(bars_.size()) + padding};
}

std::vector<Reading> BarChart::readings() const {
    std::vector<Reading> all;
    QRectF box(padding, barPlotTop + barAxisHeight + 2, width() - 2 * padding, barPitch);
    for (const Bar& bar : bars_) {
        const QString spread = bar.value > 0 ? Ui::tr("%1 to %2").arg(rateLabel(bar.min), rateLabel(bar.max)) : "";
        all.push_back({box, dotted({bar.name, bar.origin}) + '\n' + dotted({bar.figure, spread, bar.footnote})});
        box.translate(0, barPitch);
    }
    return all;
}

void BarChart::drawOn(QPaintDevice& device, QSize size) const {
    QCPPainter painter(&device);
    drawCard(painter, size, remark_);
    if (bars_.empty())
        return drawLine(painter, QRectF({}, size), Ui::tr("Nothing has been measured at this stage."), textFont(13),
                        theme().quiet, Qt::AlignHCenter);
    painter.setMode(QCPPainter::pmVectorized, device.devType() == QInternal::Printer);
    painter.translate(0, barPlotTop);
    plot_->toPainter(&painter, size.width(), sizeHint().height() - barPlotTop - padding);
}

} // namespace sigmill::gui
