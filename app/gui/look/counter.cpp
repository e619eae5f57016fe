#include "look/counter.h"

#include "look/widgets.h"

namespace sigmill::gui {

namespace {

/// A little smaller where that lets the whole text be seen.
QFont counterFont(const QString& text, double width, int pixels, QFont::Weight weight) {
    constexpr int smallest = 9;
    while (pixels > smallest && QFontMetricsF(textFont(pixels, weight)).horizontalAdvance(text) > width)
        --pixels;
    return textFont(pixels, weight);
}

} // namespace

Counter::Counter(const char* name, Phrase caption, std::optional<Glyph> glyph) : caption_(caption), glyph_(glyph) {
    identify(this, name, caption);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Counter::set(const QString& figure, const QString& footnote, Tone tone) {
    if (figure == figure_ && footnote == footnote_ && tone == tone_)
        return;
    figure_ = figure;
    footnote_ = footnote;
    tone_ = tone;
    setAccessibleDescription(dotted({figure, footnote}));
    update();
}

void Counter::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const Theme& colours = theme();
    drawPanel(painter, rect());

    const double scale = static_cast<double>(height()) / sizeHint().height();
    painter.scale(scale, scale);
    const double inner = width() / scale - 28;
    QRectF caption(14, 10, inner + 8, 18);
    if (glyph_) {
        drawGlyph(painter, {14, 11.5, 15, 15}, *glyph_, colours.of(tone_));
        caption.setLeft(34);
    }
    drawLine(painter, caption, caption_.text(), counterFont(caption_.text(), caption.width(), 12, QFont::Medium),
             colours.quiet);
    drawFigure(painter, {14, 29, inner, 32}, figure_, 28, colours.of(tone_));
    drawLine(painter, {14, 62, inner + 8, 16}, footnote_, counterFont(footnote_, inner + 8, 11, QFont::Normal),
             colours.quiet);
}

} // namespace sigmill::gui
