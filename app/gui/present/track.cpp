#include "present/track.h"

#include "look/drawing.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

/// A lane is drawn at this height and then scaled.
constexpr double laneHeight = 92;

} // namespace

Track::Track() : Chart("track", Ui::phrase("Signatures a second")) {}

void Track::set(std::vector<TrackLane> lanes) {
    lanes_ = std::move(lanes);
    shares_.resize(lanes_.size());
    double best = 1;
    for (const TrackLane& lane : lanes_)
        best = std::max(best, lane.rate);
    for (std::size_t index = 0; index < lanes_.size(); ++index)
        shares_[index] += 0.4 * (lanes_[index].rate / best - shares_[index]);
    QStringList spoken;
    for (const Reading& one : readings())
        spoken << one.text;
    setAccessibleDescription(spoken.join('\n'));
    update();
}

QRectF Track::laneBox(std::size_t lane, QSize size) const {
    const auto count = static_cast<double>(lanes_.size());
    const double height = std::min(size.height() / count, laneHeight * size.width() / 900.0);
    return {4, (size.height() - height * count) / 2 + height * static_cast<double>(lane), size.width() - 8.0, height};
}

std::vector<Reading> Track::readings() const {
    std::vector<Reading> all;
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        const TrackLane& lane = lanes_[index];
        all.push_back({laneBox(index, size()).adjusted(-3, 0, 3, 0),
                       dotted({lane.name, lane.rate > 0 ? rateLabel(lane.rate) : QString(), lane.standing,
                               lane.recorded ? lane.remark : QString()})});
    }
    return all;
}

void Track::drawLane(QPainter& painter, const QRectF& box, const TrackLane& lane, double share) const {
    const Theme& colours = theme();
    constexpr double figures = 260;
    const QRectF track(0, 42, box.width() - figures, 38);
    const QFont font = textFont(24, QFont::DemiBold);
    QRectF line(0, 6, track.width(), 32);
    drawLine(painter, line, lane.name, font, colours.text);
    line.adjust(QFontMetricsF(font).horizontalAdvance(lane.name) + 16, 5, 0, 0);
    drawLine(painter, line, lane.remark, textFont(16), colours.of(lane.tone));

    fillRounded(painter, track, 9, colours.tint(colours.line, 0.7F));
    const QRectF bar(track.topLeft(), QSizeF(std::max(4.0, share * track.width()), track.height()));
    if (lane.rate > 0)
        fillRounded(painter, bar, 9, lane.recorded ? colours.tint(lane.colour, 0.35F) : lane.colour);
    if (lane.recorded) {
        painter.setPen(QPen(lane.colour, 2, Qt::DashLine));
        painter.drawRoundedRect(bar.adjusted(1, 1, -1, -1), 8, 8);
    }

    const QRectF figure(track.right() + 16, 8, figures - 16, 48);
    drawFigure(painter, figure, lane.rate > 0 ? rateLabel(lane.rate) : dash(), 46,
               lane.rate > 0 ? colours.text : colours.quiet, Qt::AlignRight);
    drawLine(painter, {figure.left(), figure.bottom(), figure.width(), 26}, lane.standing,
             textFont(lane.rate > 0 ? 20 : 16, QFont::DemiBold), lane.colour, Qt::AlignRight);
}

void Track::drawOn(QPaintDevice& device, QSize size) const {
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        const QRectF box = laneBox(index, size);
        const double scale = box.height() / laneHeight;
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(box.topLeft());
        painter.scale(scale, scale);
        drawLane(painter, {0, 0, box.width() / scale, laneHeight}, lanes_[index], shares_[index]);
    }
}

} // namespace sigmill::gui
