#pragma once

#include "look/drawing.h"
#include "look/text.h"

#include <QWidget>

namespace sigmill::gui {

/// A card with one large figure between a caption and a footnote. Its type grows with its height.
class Counter : public QWidget {
public:
    Counter(const char* name, Phrase caption, std::optional<Glyph> glyph = {});

    void set(const QString& figure, const QString& footnote = {}, Tone tone = Tone::Plain);
    const QString& figure() const { return figure_; }

    QSize sizeHint() const override { return {150, 88}; }
    QSize minimumSizeHint() const override { return {100, 88}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Phrase caption_;
    std::optional<Glyph> glyph_;
    QString figure_ = dash();
    QString footnote_;
    Tone tone_ = Tone::Quiet;
};

} // namespace sigmill::gui
