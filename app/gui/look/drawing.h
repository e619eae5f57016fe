// Glyphs and figures, for the widgets that paint themselves.
#pragma once

#include "look/theme.h"

#include <QIcon>
#include <QPainter>

namespace sigmill::gui {

enum class Glyph : std::uint8_t {
    Tick,
    Cross,
    Alert,
    Minus,
    Info,
    Play,
    Stop,
    Seal,
    Bars,
    Chip,
    Screen,
    Key,
    File,
    Folder,
    Drop,
    Export,
    Refresh,
    Close,
};

void drawGlyph(QPainter& painter, const QRectF& box, Glyph glyph, const QColor& colour);
/// The `margin` on its right is in sixteenths of its height.
QIcon glyphIcon(Glyph glyph, const QColor& colour, int margin = 0);
/// The glyph of a tone in its colour, for a table's cell.
QIcon toneIcon(Tone tone);

/// One line, cut short with an ellipsis if the box is too narrow.
void drawLine(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
              Qt::Alignment alignment = Qt::AlignLeft);

/// As many lines as it takes, from the top of the box and cut at its bottom. Returns their height.
double drawWrapped(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour);

/// A number that changes as one watches. Its digits have equal widths so that it stands still, and it shrinks to fit.
void drawFigure(QPainter& painter, const QRectF& box, const QString& text, int pixels, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft);

void fillRounded(QPainter& painter, const QRectF& box, double radius, const QColor& colour);
/// A card with its border.
void drawPanel(QPainter& painter, const QRectF& box);

} // namespace sigmill::gui
