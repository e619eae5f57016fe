// The small parts that every page is made of. Their looks are in resources/style/window.qss, by `role` and `tone`.
// A part belongs to the layout that it is put in.
#pragma once

#include "look/drawing.h"
#include "look/layouts.h"
#include "look/text.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

#include <functional>

namespace sigmill::gui {

/// Calls `refresh` now, and whenever the language or the appearance changes.
void keepFresh(QWidget* widget, std::function<void()> refresh);
/// The same, without the first call.
void onLookChange(QWidget* widget, std::function<void()> refresh);

void setRole(QWidget* widget, const char* role);
void setTone(QWidget* widget, Tone tone);
/// For users' text and hex numbers, where the font would make "0×1" of "0x1" and an arrow of "->".
void showLiterally(QWidget* widget);
/// The object name, and what a screen reader calls it.
void identify(QWidget* widget, const char* name, Phrase spoken);

/// Labels never read their text as markup.
QLabel* label(const char* role = "");
QLabel* label(Phrase text, const char* role = "");
/// A label that wraps.
QLabel* paragraph(const char* role = "");
QLabel* paragraph(Phrase text, const char* role = "");
/// A label that ends in an ellipsis where room is short.
QLabel* shortLabel(const char* role = "");
QWidget* glyphWidget(Glyph glyph, Tone tone, int size);

QPushButton* button(const char* name, Phrase text, std::function<void()> clicked = {}, const char* role = "");
QPushButton* withGlyph(QPushButton* button, Glyph glyph);
/// A button with a glyph and no text.
QPushButton* glyphButton(const char* name, Phrase spoken, Glyph glyph, std::function<void()> clicked);

/// An entry at the end of a menu. The shortcut may be empty.
QAction* menuAction(QMenu* menu, const char* name, Phrase text, const QKeySequence& shortcut,
                    std::function<void()> chosen);
QCheckBox* tickBox(const char* name, Phrase text);

struct Choice {
    /// Either a phrase or a text that is the same in every language.
    Phrase phrase;
    QVariant value;
    QString text;
};
QComboBox* choices(const char* name, Phrase spoken, const std::vector<Choice>& list);
/// The schemes under their names. The values are those of Scheme.
std::vector<Choice> schemeChoices(std::span<const Scheme> schemes);

/// Makes a row of buttons of which one is pressed. Their ids in the group count from 0.
QWidget* segments(QButtonGroup* group, const std::vector<QPushButton*>& buttons);

} // namespace sigmill::gui
