#include "charts/chart.h"

#include "look/widgets.h"

#include <QAccessible>
#include <QBuffer>
#include <QKeyEvent>
#include <QPdfWriter>
#include <QScrollArea>
#include <qcustomplot.h>

#include <algorithm>

namespace sigmill::gui {

Chart::Chart(const char* name, Phrase title) : plot_(std::make_unique<QCustomPlot>()), title_(title) {
    plot_->setBackground(Qt::NoBrush);
    identify(this, name, title);
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

Chart::~Chart() = default;

void Chart::paintEvent(QPaintEvent*) {
    drawOn(*this, size());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus()) {
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 9, 9);
    }
    if (const std::optional<Reading> now = reading())
        drawReading(painter, *now);
}

std::optional<Reading> Chart::reading() const {
    if (!pointer_ && (cursor_ < 0 || !hasFocus()))
        return {};
    const std::vector<Reading> all = readings();
    if (all.empty())
        return {};
    if (!pointer_)
        return all[std::min(static_cast<std::size_t>(cursor_), all.size() - 1)];
    const auto distance = [at = *pointer_](const Reading& one) {
        return std::max({one.box.left() - at.x(), at.x() - one.box.right(), 0.0}) +
               std::max({one.box.top() - at.y(), at.y() - one.box.bottom(), 0.0});
    };
    constexpr double reach = 40;
    const Reading& nearest = *std::ranges::min_element(all, {}, distance);
    return distance(nearest) <= reach ? std::optional(nearest) : std::nullopt;
}

QString Chart::readingText() const {
    return reading().value_or(Reading()).text;
}

void Chart::drawReading(QPainter& painter, const Reading& shownReading) const {
    constexpr double margin = 8;
    const QRectF& place = shownReading.box;
    painter.setPen(QPen(theme().quiet, 1));
    painter.drawRoundedRect(place.adjusted(-0.1, 0, 0.1, 0), 4, 4);

    const QRectF room = QRectF(visibleRegion().boundingRect()).adjusted(4, 4, -4, -4);
    painter.setFont(textFont(12));
    QRectF bubble = painter
                        .boundingRect(QRectF(0, 0, std::min(360.0, room.width() - 2 * margin), 0), Qt::TextWordWrap,
                                      shownReading.text)
                        .adjusted(-margin, -margin, margin, margin);
    const bool onRight = place.right() + margin + bubble.width() <= room.right();
    bubble.moveTo(std::max(room.left(), onRight ? place.right() + margin : place.left() - margin - bubble.width()),
                  std::max(room.top(), std::min(place.top(), room.bottom() - bubble.height())));
    drawPanel(painter, bubble);
    painter.setPen(theme().text);
    painter.drawText(bubble.adjusted(margin, margin, 1 - margin, 0), Qt::TextWordWrap, shownReading.text);
}

void Chart::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = event->position();
    update();
}

void Chart::leaveEvent(QEvent*) {
    pointer_.reset();
    update();
}

/// Scrolling has put something else under the pointer, and moves what is to stay in view.
void Chart::moveEvent(QMoveEvent*) {
    pointer_.reset();
    update();
}

void Chart::keyPressEvent(QKeyEvent* event) {
    const std::vector<Reading> all = readings();
    const int last = static_cast<int>(all.size()) - 1;
    const int key = event->key();
    const int step = key == Qt::Key_Right || key == Qt::Key_Down ? 1
                     : key == Qt::Key_Left || key == Qt::Key_Up  ? -1
                                                                 : 0;
    if (all.empty() || (step == 0 && key != Qt::Key_Home && key != Qt::Key_End))
        return QWidget::keyPressEvent(event);
    cursor_ = key == Qt::Key_Home ? 0 : key == Qt::Key_End ? last : std::clamp(cursor_ + step, 0, last);
    pointer_.reset();
    const Reading& reached = all[static_cast<std::size_t>(cursor_)];
    for (QWidget* outer = parentWidget(); outer != nullptr; outer = outer->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(outer)) {
            const QPoint at = mapTo(area->widget(), reached.box.center().toPoint());
            area->ensureVisible(at.x(), at.y(), 0, 130);
        }
    QAccessibleValueChangeEvent spoken(this, reached.text);
    QAccessible::updateAccessibility(&spoken);
    update();
}

void Chart::drawCard(QPainter& painter, QSize size, const QString& remark) const {
    const QRectF box({}, size);
    drawPanel(painter, box);
    const QFont font = textFont(14, QFont::DemiBold);
    QRectF line(padding, 10, box.width() - 2 * padding, 22);
    drawLine(painter, line, title_.text(), font, theme().text);
    line.setLeft(line.left() + QFontMetricsF(font).horizontalAdvance(title_.text()) + gap);
    drawLine(painter, line, remark, textFont(11), theme().quiet, Qt::AlignRight);
}

QSize Chart::exportSize() const {
    return QSize(960, 0).expandedTo(sizeHint());
}

QByteArray Chart::png() const {
    QImage image(exportSize() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(theme().card);
    drawOn(image, exportSize());
    QBuffer buffer;
    image.save(&buffer, "PNG", 80);
    return buffer.data();
}

QByteArray Chart::pdf() const {
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter writer(&buffer);
    // At this resolution a pixel is a point.
    writer.setResolution(72);
    writer.setTitle(title_.text());
    writer.setPageLayout({QPageSize(exportSize(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    drawOn(writer, exportSize());
    return buffer.data();
}

} // namespace sigmill::gui
