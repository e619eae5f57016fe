#pragma once

#include "look/text.h"
#include "look/theme.h"

#include <QWidget>

namespace sigmill::gui {

struct TrackLane {
    QString name;
    /// Stands under the bar.
    QString remark;
    Tone tone = Tone::Quiet;
    QColor colour;
    /// 0 draws an empty track.
    double value = 0;
    QString figure;
    /// Stands under the figure.
    QString standing;
    /// Its bar is pale, with a dashed outline.
    bool recorded = false;
};

/// Lanes to one linear scale, with type as large as there is room for.
class Track : public QWidget {
public:
    explicit Track(const char* name) { setObjectName(name); }

    void set(std::vector<TrackLane> lanes) { glideTo(std::move(lanes), 1); }
    /// The bars go that part of the way to their new lengths.
    void glideTo(std::vector<TrackLane> lanes, double part = 0.4);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<TrackLane> lanes_;
    std::vector<double> shares_;
};

} // namespace sigmill::gui
