#include "look/drawing.h"

#include <QPainterPath>
#include <QPixmapCache>

namespace sigmill::gui {
namespace {

/// The strokes of a glyph, on a grid of 24.
class Outline : public QPainterPath {
public:
    /// Through the points, each an x and a y.
    Outline& line(std::initializer_list<double> points) {
        moveTo(points.begin()[0], points.begin()[1]);
        for (const double* point = points.begin() + 2; point != points.end(); point += 2)
            lineTo(point[0], point[1]);
        return *this;
    }

    Outline& loop(std::initializer_list<double> points) {
        line(points).closeSubpath();
        return *this;
    }

    /// Around a point at half height. Degrees count anticlockwise from the right.
    Outline& arc(double x, double radius, double from = 0, double degrees = 360) {
        const QRectF box(x - radius, 12 - radius, 2 * radius, 2 * radius);
        arcMoveTo(box, from);
        arcTo(box, from, degrees);
        return *this;
    }
};

QPainterPath outlineOf(Glyph glyph) {
    Outline pen;
    switch (glyph) {
    case Glyph::Tick:
        return pen.arc(12, 9).line({8, 12.4, 10.8, 15.2, 16, 9.2});
    case Glyph::Cross:
        return pen.arc(12, 9).line({9, 9, 15, 15}).line({15, 9, 9, 15});
    case Glyph::Alert:
        return pen.loop({12, 3.5, 21.5, 20, 2.5, 20}).line({12, 10, 12, 14.2}).line({12, 17, 12, 17.2});
    case Glyph::Minus:
        return pen.arc(12, 9).line({8, 12, 16, 12});
    case Glyph::Info:
        return pen.arc(12, 9).line({12, 11.5, 12, 16.5}).line({12, 7.8, 12, 8});
    case Glyph::Play:
        return pen.loop({7.5, 5, 7.5, 19, 19, 12});
    case Glyph::Stop:
        return pen.loop({6.5, 6.5, 17.5, 6.5, 17.5, 17.5, 6.5, 17.5});
    case Glyph::Seal:
        pen.line({4.5, 12, 4.5, 6, 12, 3, 19.5, 6, 19.5, 12}).cubicTo(19.5, 16.4, 16.3, 19.4, 12, 21);
        pen.cubicTo(7.7, 19.4, 4.5, 16.4, 4.5, 12);
        return pen.line({8.8, 12, 11.1, 14.3, 15.3, 9.5});
    case Glyph::Bars:
        return pen.line({4, 4, 4, 20}).line({8, 7, 20, 7}).line({8, 12, 16, 12}).line({8, 17, 12, 17});
    case Glyph::Chip:
        for (const double pin : {9.5, 14.5})
            pen.line({pin, 3, pin, 6}).line({pin, 18, pin, 21}).line({3, pin, 6, pin}).line({18, pin, 21, pin});
        return pen.loop({6, 6, 18, 6, 18, 18, 6, 18}).loop({10.5, 10.5, 13.5, 10.5, 13.5, 13.5, 10.5, 13.5});
    case Glyph::Screen:
        return pen.loop({3, 4.5, 21, 4.5, 21, 16.5, 3, 16.5}).line({12, 16.5, 12, 20}).line({8, 20, 16, 20});
    case Glyph::Key:
        return pen.arc(7, 4).line({11, 12, 21, 12, 21, 16}).line({17, 12, 17, 15});
    case Glyph::File:
        return pen.loop({5.5, 3, 14, 3, 18.5, 7.5, 18.5, 21, 5.5, 21}).line({9, 12, 15, 12}).line({9, 16, 15, 16});
    case Glyph::Folder:
        return pen.loop({3, 5, 9.5, 5, 11.5, 8, 21, 8, 21, 19, 3, 19});
    case Glyph::Drop:
        return pen.line({12, 3.5, 12, 15}).line({7.5, 10.5, 12, 15, 16.5, 10.5}).line({4, 15, 4, 20, 20, 20, 20, 15});
    case Glyph::Export:
        return pen.line({12, 15, 12, 3.5}).line({7.5, 8, 12, 3.5, 16.5, 8}).line({4, 15, 4, 20, 20, 20, 20, 15});
    case Glyph::Refresh:
        pen.arc(12, 7.5, -8, -309).lineTo(20, 9.5);
        return pen.line({20, 4.5, 20, 9.5, 15, 9.5});
    case Glyph::Close:
        break;
    }
    return pen.line({6.5, 6.5, 17.5, 17.5}).line({17.5, 6.5, 6.5, 17.5});
}

double digitAwareWidth(const QFontMetricsF& metrics, QChar character) {
    return character.isDigit() ? metrics.horizontalAdvance('0') * 0.97 : metrics.horizontalAdvance(character);
}

double figureWidth(const QFontMetricsF& metrics, const QString& text) {
    double width = 0;
    for (const QChar character : text)
        width += digitAwareWidth(metrics, character);
    return width;
}

} // namespace

void drawGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width() / 24, box.height() / 24);
    painter.setPen(QPen(colour, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(glyph == Glyph::Play || glyph == Glyph::Stop ? QBrush(colour) : QBrush());
    painter.drawPath(outlineOf(glyph));
    painter.restore();
}

QIcon glyphIcon(Glyph glyph, const QColor& colour, int margin) {
    const QString key = QStringLiteral("glyph %1 %2 %3").arg(static_cast<int>(glyph)).arg(margin).arg(colour.name());
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(96 + 6 * margin, 96);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        drawGlyph(painter, {0, 0, 96, 96}, glyph, colour);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

QIcon toneIcon(Tone tone) {
    constexpr std::array glyphs{Glyph::Info, Glyph::Minus, Glyph::Info, Glyph::Tick, Glyph::Alert, Glyph::Cross};
    return glyphIcon(glyphs[static_cast<std::size_t>(tone)], theme().of(tone));
}

void drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, box.width() + 1));
}

double drawWrapped(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    QRectF drawn;
    painter.drawText(box, Qt::TextWordWrap, text, &drawn);
    return std::min(drawn.height(), box.height());
}

void drawFigure(QPainter& painter, const QRectF& box, const QString& text, int pixels, const QColor& colour,
                Qt::Alignment alignment) {
    QFont font = textFont(pixels, QFont::DemiBold);
    if (const double width = figureWidth(QFontMetricsF(font), text); width > box.width())
        font.setPixelSize(std::max(8, static_cast<int>(pixels * box.width() / width)));
    const QFontMetricsF metrics(font);
    const double spare = box.width() - figureWidth(metrics, text);
    QPointF at(box.left() + (alignment == Qt::AlignRight     ? spare
                             : alignment == Qt::AlignHCenter ? spare / 2
                                                             : 0),
               box.center().y() + metrics.capHeight() / 2);
    painter.setFont(font);
    painter.setPen(colour);
    for (const QChar character : text) {
        const double cell = digitAwareWidth(metrics, character);
        painter.drawText(at + QPointF((cell - metrics.horizontalAdvance(character)) / 2, 0), QString(character));
        at.rx() += cell;
    }
}

void fillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, radius, radius);
    painter.restore();
}

void drawPanel(QPainter& painter, const QRectF& box) {
    fillRounded(painter, box, 10, theme().line);
    fillRounded(painter, box.adjusted(1, 1, -1, -1), 9, theme().card);
}

} // namespace sigmill::gui
