#pragma once

#include "look/text.h"

#include <QWidget>

#include <memory>
#include <optional>

class QCustomPlot;

namespace sigmill::gui {

/// What a chart says of one of its places.
struct Reading {
    /// As it was last drawn in the window.
    QRectF box;
    QString text;
};

/// A picture that draws itself the same way in the window and in a file. In the window it also shows the reading that
/// is nearest to the pointer, or the one that the arrow keys have reached.
class Chart : public QWidget {
public:
    Chart(const char* name, Phrase title);
    ~Chart() override;

    QByteArray png() const;
    QByteArray pdf() const;
    /// Empty if none is shown.
    QString readingText() const;

protected:
    static constexpr int padding = 14;

    virtual void drawOn(QPaintDevice& device, QSize size) const = 0;
    /// In the order in which the arrow keys visit them.
    virtual std::vector<Reading> readings() const = 0;
    /// Draws the card, the title, and a remark to the right of it.
    void drawCard(QPainter& painter, QSize size, const QString& remark) const;

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void moveEvent(QMoveEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Never shown: it draws through `drawOn`.
    const std::unique_ptr<QCustomPlot> plot_;

private:
    QSize exportSize() const;
    std::optional<Reading> reading() const;
    void drawReading(QPainter& painter, const Reading& shownReading) const;

    Phrase title_;
    std::optional<QPointF> pointer_;
    /// The reading that the keys have reached, or -1.
    int cursor_ = -1;
};

} // namespace sigmill::gui
