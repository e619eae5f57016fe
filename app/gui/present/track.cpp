#include "present/track.h"

#include "look/drawing.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

/// A lane is drawn at this height and at least this width, and then scaled.
constexpr double laneHeight = 104;
constexpr double narrowestLane = 580;

void drawLane(QPainter& painter, double width, const TrackLane& lane, double share) {
    const Theme& colours = theme();
    const double figures = std::min(0.38 * width, 260.0);
    const QRectF track(1, 41, width - figures, 30);
    drawLine(painter, {0, 6, track.width(), 32}, lane.name, textFont(24, QFont::DemiBold), colours.text);
    drawLine(painter, {0, track.bottom() + 2, track.width(), 22}, lane.remark, textFont(16), colours.of(lane.tone));

    fillRounded(painter, track, 8, colours.tint(colours.line, 0.7F));
    const QRectF bar(track.topLeft(), QSizeF(std::max(4.0, share * track.width()), track.height()));
    if (lane.value > 0)
        fillRounded(painter, bar, std::min(8.0, bar.width() / 2),
                    lane.recorded ? colours.tint(lane.colour, 0.35F) : lane.colour);
    if (lane.recorded) {
        painter.setPen(QPen(lane.colour, 2, bar.width() > 20 ? Qt::DashLine : Qt::SolidLine));
        painter.drawRoundedRect(bar.adjusted(1, 1, -1, -1), 7, 7);
    }

    const QRectF figure(track.right() + 14, 8, figures - 16, 44);
    drawFigure(painter, figure, lane.value > 0 ? lane.figure : dash(), 40,
               lane.value > 0 ? colours.text : colours.quiet, Qt::AlignRight);
    drawFigure(painter, {figure.left(), figure.bottom(), figure.width(), 24}, lane.standing, 19, lane.colour,
               Qt::AlignRight);
}

} // namespace

void Track::glideTo(std::vector<TrackLane> lanes, double part) {
    lanes_ = std::move(lanes);
    shares_.resize(lanes_.size());
    double longest = 1e-9;
    QStringList spoken;
    for (const TrackLane& lane : lanes_) {
        longest = std::max(longest, lane.value);
        spoken << dotted({lane.name, lane.figure, lane.standing, lane.recorded ? lane.remark : QString()});
    }
    for (std::size_t index = 0; index < lanes_.size(); ++index)
        shares_[index] += part * (lanes_[index].value / longest - shares_[index]);
    setAccessibleDescription(spoken.join('\n'));
    update();
}

void Track::paintEvent(QPaintEvent*) {
    const double pitch = height() / std::max(static_cast<double>(lanes_.size()), 3.0);
    const double scale = std::min({pitch / laneHeight, width() / narrowestLane, window()->height() / 560.0});
    const double top = (height() - pitch * static_cast<double>(lanes_.size()) + pitch - scale * laneHeight) / 2;
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(0, top + pitch * static_cast<double>(index));
        painter.scale(scale, scale);
        drawLane(painter, width() / scale, lanes_[index], shares_[index]);
    }
}

} // namespace sigmill::gui
