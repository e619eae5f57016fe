#pragma once

#include "look/theme.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

#include <functional>

namespace sigmill::gui {

/// A message across the top of a page: a headline, its first details in full, a way to read the others, and remedies.
class Banner : public QFrame {
public:
    struct Action {
        const char* name;
        QString text;
        std::function<void()> chosen;
        /// What choosing it gives up. It stands under the button, which is then never the highlighted one.
        QString cost;
    };

    explicit Banner(const char* name);

    /// At most `beside` of the details stand under the headline.
    void tell(Tone tone, const QString& headline, const QStringList& details = {}, qsizetype beside = 1);
    /// The same in solid red, for what must not be missed.
    void alarm(const QString& headline, const QStringList& details, qsizetype beside = 1);
    /// Buttons, which stay until the next call.
    void offer(const std::vector<Action>& actions);
    void allowDismissal();
    /// A larger headline.
    void makeProminent();
    QString text() const;

private:
    void fill(Tone tone, bool solid, const QString& headline, const QStringList& details, qsizetype beside);
    void showAll();

    QLabel* glyph_;
    QLabel* headline_;
    QLabel* detail_;
    QBoxLayout* buttons_;
    QPushButton* more_;
    QStringList details_;
    std::vector<Action> actions_;
};

} // namespace sigmill::gui
