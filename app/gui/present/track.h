#pragma once

#include "work/race.h"

#include <QWidget>

namespace sigmill::gui {

/// The lanes of a race as bars to one linear scale, as large as there is room for.
class Track : public QWidget {
public:
    Track();

    void set(std::vector<Lane> lanes);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void drawLane(QPainter& painter, const QRectF& box, const Lane& lane, double share) const;
    QString standing(const Lane& lane) const;

    std::vector<Lane> lanes_;
    /// The bars' lengths, which glide towards the rates.
    std::vector<double> shares_;
};

} // namespace sigmill::gui
