#pragma once

#include "charts/chart.h"
#include "look/theme.h"

namespace sigmill::gui {

struct TrackLane {
    QString name;
    /// Stands after the name.
    QString remark;
    Tone tone = Tone::Quiet;
    QColor colour;
    double rate = 0;
    /// Stands under the rate.
    QString standing;
    /// Its bar is pale, with a dashed outline.
    bool recorded = false;
};

/// The lanes of a race as bars to one linear scale, as large as there is room for.
class Track : public Chart {
public:
    Track();

    void set(std::vector<TrackLane> lanes);

private:
    void drawOn(QPaintDevice& device, QSize size) const override;
    std::vector<Reading> readings() const override;
    void drawLane(QPainter& painter, const QRectF& box, const TrackLane& lane, double share) const;
    QRectF laneBox(std::size_t lane, QSize size) const;

    std::vector<TrackLane> lanes_;
    /// The bars' lengths, which glide towards the rates.
    std::vector<double> shares_;
};

} // namespace sigmill::gui
