// The window's colours and type.
#pragma once

#include "crypto/verdict.h"

#include <QColor>
#include <QFont>

namespace sigmill::gui {

enum class Appearance : std::uint8_t { System, Light, Dark };

/// What a colour is to say. It always comes with words or a glyph that say the same.
enum class Tone : std::uint8_t { Plain, Quiet, Accent, Good, Warning, Bad };

struct Theme {
    QColor window;
    QColor card;
    /// For what lies in a card: tracks, cells, hovered rows.
    QColor well;
    QColor line;
    QColor text;
    QColor quiet;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor bad;
    QColor simd;
    std::array<QColor, 5> openCl;

    QColor of(Tone tone) const;
    /// A card with a hint of that colour.
    QColor tint(const QColor& colour, float strength = 0.12F) const;
    /// A device has one colour on every page.
    QColor device(const std::string& id) const;
};

/// The theme of the application's palette.
const Theme& theme();

/// Sets the application's style, font, palette and style sheet.
void applyAppearance(Appearance appearance);

QFont textFont(int pixels, QFont::Weight weight = QFont::Normal);

Tone toneOf(Verdict verdict);

} // namespace sigmill::gui
