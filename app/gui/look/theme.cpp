#include "look/theme.h"
#include "model/device.h"

#include <QApplication>
#include <QPalette>
#include <QResource>

namespace sigmill::gui {
namespace {

const Theme lightTheme{.window = 0xF3F4F8,
                       .card = 0xFFFFFF,
                       .well = 0xF1F3F8,
                       .line = 0xDFE3EB,
                       .text = 0x161A26,
                       .quiet = 0x5C657A,
                       .accent = 0x4152D9,
                       .onAccent = 0xFFFFFF,
                       .good = 0x0E7C55,
                       .warning = 0x9C5D00,
                       .bad = 0xCC2936,
                       .simd = 0xD9730D,
                       .openCl = {0x4152D9, 0x0B95A8, 0xB83BA8, 0x6B8E12, 0x8A5A3C}};

const Theme darkTheme{.window = 0x0E1118,
                      .card = 0x181C27,
                      .well = 0x212635,
                      .line = 0x2D3344,
                      .text = 0xE9ECF4,
                      .quiet = 0x9AA3B8,
                      .accent = 0x8797FF,
                      .onAccent = 0x0E1118,
                      .good = 0x45D39A,
                      .warning = 0xF2B84B,
                      .bad = 0xFF7580,
                      .simd = 0xFF9F4A,
                      .openCl = {0x8797FF, 0x3CCBDD, 0xEA85DC, 0xB2D65A, 0xD3A585}};

bool isDark(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < 128;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.card, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.tint(colours.quiet, 0.6F));
    }
    palette.setColor(QPalette::Base, colours.card);
    palette.setColor(QPalette::AlternateBase, colours.well);
    palette.setColor(QPalette::Highlight, colours.tint(colours.accent, 0.25F));
    palette.setColor(QPalette::PlaceholderText, colours.quiet);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QString sheet = QString::fromUtf8(QResource(":/style/window.qss").uncompressedData());
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colours.window},
        {"@card", colours.card},
        {"@well", colours.well},
        {"@line", colours.line},
        {"@text", colours.text},
        {"@quiet", colours.quiet},
        {"@faint", colours.tint(colours.quiet, 0.55F)},
        {"@accent", colours.accent},
        {"@onAccent", colours.onAccent},
        {"@pressed", colours.tint(colours.accent, 0.85F)},
        {"@chosen", colours.tint(colours.accent, 0.14F)},
        {"@good", colours.good},
        {"@warning", colours.warning},
        {"@bad", colours.bad},
        {"@softGood", colours.tint(colours.good)},
        {"@softWarning", colours.tint(colours.warning)},
        {"@softBad", colours.tint(colours.bad)},
    };
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet.replace("@shade", &colours == &darkTheme ? "dark" : "light");
}

} // namespace

QColor Theme::of(Tone tone) const {
    return std::array{text, quiet, accent, good, warning, bad}[static_cast<std::size_t>(tone)];
}

QColor Theme::tint(const QColor& colour, float strength) const {
    const auto mix = [&](float base, float added) { return base + (added - base) * strength; };
    return QColor::fromRgbF(mix(card.redF(), colour.redF()), mix(card.greenF(), colour.greenF()),
                            mix(card.blueF(), colour.blueF()));
}

QColor Theme::device(const std::string& id) const {
    if (engineKind(id) == EngineKind::OpenSsl)
        return tint(quiet, 0.85F);
    if (engineKind(id) == EngineKind::Simd)
        return simd;
    return openCl[QString::fromStdString(id).section(':', 1).toUInt() % openCl.size()];
}

const Theme& theme() {
    return isDark(QApplication::palette()) ? darkTheme : lightTheme;
}

void applyAppearance(Appearance appearance) {
    // Qt 6.4 tells the desktop's preference only through the palette that a program starts with.
    static const bool desktopIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle("Fusion");
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPixelSize(13);
        QApplication::setFont(font);
#ifdef Q_OS_WIN
        // Windows names fonts of its own for these.
        for (const char* widget : {"QAbstractItemView", "QMenu", "QMenuBar", "QMessageBox", "QTipLabel"})
            QApplication::setFont(font, widget);
#endif
        return dark;
    }();
    const bool dark = appearance == Appearance::System ? desktopIsDark : appearance == Appearance::Dark;
    QApplication::setPalette(paletteOf(dark ? darkTheme : lightTheme));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

QFont textFont(int pixels, QFont::Weight weight) {
    QFont font = QApplication::font();
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

Tone toneOf(Verdict verdict) {
    return std::array{Tone::Good, Tone::Bad, Tone::Warning, Tone::Quiet}[static_cast<std::size_t>(verdict)];
}

} // namespace sigmill::gui
