#include "present/track.h"

#include "devices/devices_panel.h"
#include "look/widgets.h"
#include "model/device.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

/// A lane is drawn at this height and then scaled.
constexpr double laneHeight = 112;

} // namespace

Track::Track() {
    identify(this, "track", Ui::phrase("Signatures a second"));
}

void Track::set(std::vector<Lane> lanes) {
    lanes_ = std::move(lanes);
    shares_.resize(lanes_.size());
    double best = 1;
    for (Lane& lane : lanes_) {
        lane.rate = dropped(lane.state) ? 0 : lane.rate;
        best = std::max(best, lane.rate);
    }
    QStringList spoken;
    for (std::size_t index = 0; index < lanes_.size(); ++index) {
        const Lane& lane = lanes_[index];
        shares_[index] += 0.4 * (lane.rate / best - shares_[index]);
        spoken << dotted({deviceLabel(lane.device.id, lane.device.name),
                          lane.rate > 0 ? rateLabel(lane.rate) : QString(), standing(lane)});
    }
    setAccessibleDescription(spoken.join('\n'));
    update();
}

QString Track::standing(const Lane& lane) const {
    if (lane.rate <= 0)
        return stateLabel(lane.state);
    const auto baseline =
        std::ranges::find_if(lanes_, [](const Lane& one) { return engineKind(one.device.id) == EngineKind::OpenSsl; });
    if (baseline == lanes_.end() || baseline->rate <= 0)
        return {};
    return &lane == &*baseline ? Ui::tr("the baseline") : factorLabel(lane.rate / baseline->rate) + " OpenSSL";
}

void Track::drawLane(QPainter& painter, const QRectF& box, const Lane& lane, double share) const {
    const Theme& colours = theme();
    const QColor colour = dropped(lane.state) ? colours.bad : colours.device(lane.device.id);
    constexpr double figures = 290;
    const QRectF track(box.left(), box.top() + 46, box.width() - figures, 42);
    const QString name = deviceLabel(lane.device.id, lane.device.name);
    const QFont font = textFont(24, QFont::DemiBold);
    QRectF line(box.left(), box.top() + 8, track.width(), 32);
    drawLine(painter, line, name, font, colours.text);
    line.adjust(QFontMetricsF(font).horizontalAdvance(name) + 16, 5, 0, 0);
    if (lane.state == DeviceState::Working) {
        fillRounded(painter, {line.left(), line.center().y() - 4, 8, 8}, 4, colours.good);
        drawLine(painter, line.adjusted(14, 0, 0, 0), Ui::tr("measuring now"), textFont(15), colours.good);
    } else {
        drawLine(painter, line, sentence(lane.problem), textFont(15), colours.bad);
    }
    fillRounded(painter, track, 9, colours.tint(colours.line, 0.7F));
    if (lane.rate > 0)
        fillRounded(painter, {track.topLeft(), QSizeF(std::max(4.0, share * track.width()), track.height())}, 9,
                    colour);

    const QRectF figure(track.right() + 20, box.top() + 10, figures - 20, 54);
    drawFigure(painter, figure, lane.rate > 0 ? rateLabel(lane.rate) : dash(), 52,
               lane.rate > 0 ? colours.text : colours.quiet, Qt::AlignRight);
    drawLine(painter, {figure.left(), figure.bottom(), figure.width(), 28}, standing(lane),
             textFont(21, QFont::DemiBold), colour, Qt::AlignRight);
}

void Track::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const double needed = laneHeight * static_cast<double>(std::max<std::size_t>(lanes_.size(), 1));
    const double scale = std::min(height() / needed, width() / 900.0);
    painter.scale(scale, scale);
    QRectF box(0, (height() / scale - needed) / 2, width() / scale, laneHeight);
    for (std::size_t index = 0; index < lanes_.size(); ++index, box.translate(0, laneHeight))
        drawLane(painter, box, lanes_[index], shares_[index]);
}

} // namespace sigmill::gui
