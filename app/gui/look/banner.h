#pragma once

#include "look/theme.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace sigmill::gui {

/// A message across the top of a page: a headline, the first of its details, and a way to read them all.
class Banner : public QFrame {
public:
    explicit Banner(const char* name);

    void tell(Tone tone, const QString& headline, const QStringList& details = {});
    /// The same in solid red, for what must not be missed.
    void alarm(const QString& headline, const QStringList& details);
    void allowDismissal();
    QString text() const;

private:
    void fill(Tone tone, bool solid, const QString& headline, const QStringList& details);
    void showAll();

    QLabel* glyph_;
    QLabel* headline_;
    QLabel* detail_;
    QPushButton* more_;
    QStringList details_;
};

} // namespace sigmill::gui
