#include "look/drawing.h"

#include <QGuiApplication>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace sigmill::gui {
namespace {

/// SVG paths on a grid of 24, in the order of Glyph.
constexpr std::array glyphPaths{
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M8 12.4l2.8 2.8 5.2-6",
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 9l6 6M15 9l-6 6",
    "M12 3.5l9.5 16.5h-19zM12 10v4.2M12 17v.2",
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M8 12h8",
    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 11.5v5M12 7.8v.2",
    "M7.5 5v14l11.5-7z",
    "M6.5 6.5h11v11h-11z",
    "M12 3l7.5 3v6c0 4.4-3.2 7.4-7.5 9-4.3-1.6-7.5-4.6-7.5-9V6zM8.8 12l2.3 2.3 4.2-4.8",
    "M4 4v16M8 7h12M8 12h8M8 17h4",
    "M6 6h12v12H6zM10.5 10.5h3v3h-3zM9.5 3v3M14.5 3v3M9.5 18v3M14.5 18v3M3 9.5h3M3 14.5h3M18 9.5h3"
    "M18 14.5h3",
    "M3 4.5h18v12H3zM12 16.5V20M8 20h8",
    "M3 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M11 12h10v4M17 12v3",
    "M5.5 3H14l4.5 4.5V21h-13zM9 12h6M9 16h6",
    "M3 5h6.5l2 3H21v11H3z",
    "M12 3.5V15M7.5 10.5L12 15l4.5-4.5M4 15v5h16v-5",
    "M12 15V3.5M7.5 8L12 3.5 16.5 8M4 15v5h16v-5",
    "M19.5 13a7.5 7.5 0 1 1-2-6.1L20 9.5M20 4.5v5h-5",
    "M6.5 6.5l11 11M17.5 6.5l-11 11",
};
static_assert(glyphPaths.size() == static_cast<std::size_t>(Glyph::Close) + 1);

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

Glyph glyphOf(Tone tone) {
    constexpr std::array glyphs{Glyph::Info, Glyph::Minus, Glyph::Info, Glyph::Tick, Glyph::Alert, Glyph::Cross};
    return glyphs[static_cast<std::size_t>(tone)];
}

void drawGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& colour) {
    const bool solid = glyph == Glyph::Play || glyph == Glyph::Stop;
    const QString svg =
        QStringLiteral("<svg viewBox='0 0 24 24'><path d='%1' fill='%2' stroke='%3' stroke-width='2' "
                       "stroke-linecap='round' stroke-linejoin='round'/></svg>")
            .arg(glyphPaths[static_cast<std::size_t>(glyph)], solid ? colour.name() : "none", colour.name());
    QSvgRenderer(svg.toUtf8()).render(&painter, box);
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
    return glyphIcon(glyphOf(tone), theme().of(tone));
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
