#include "charts/chart.h"

#include "look/widgets.h"

#include <QBuffer>
#include <QPdfWriter>

namespace sigmill::gui {

Chart::Chart(const char* name, Phrase title) : title_(title) {
    identify(this, name, title);
}

void Chart::paintEvent(QPaintEvent*) {
    drawOn(*this, size());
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
