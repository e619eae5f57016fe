#pragma once

#include "look/text.h"

#include <QWidget>

namespace sigmill::gui {

/// A picture that draws itself the same way in the window and in a file.
class Chart : public QWidget {
public:
    Chart(const char* name, Phrase title);

    QByteArray png() const;
    QByteArray pdf() const;

protected:
    static constexpr int padding = 14;

    virtual void drawOn(QPaintDevice& device, QSize size) const = 0;
    /// Draws the card, the title, and a remark to the right of it.
    void drawCard(QPainter& painter, QSize size, const QString& remark) const;
    void paintEvent(QPaintEvent* event) override;

private:
    QSize exportSize() const;

    Phrase title_;
};

} // namespace sigmill::gui
