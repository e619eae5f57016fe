#pragma once

#include <QLayout>
#include <QWidget>

namespace sigmill::gui {

/// Takes what height there is. A page scrolls for it only below `leastHeight`, whatever its content would prefer.
class Filler : public QWidget {
public:
    Filler(QLayout* content, int leastHeight) : leastHeight_(leastHeight) {
        setLayout(content);
        setMinimumHeight(leastHeight);
    }

    QSize sizeHint() const override { return {QWidget::sizeHint().width(), leastHeight_}; }
    bool hasHeightForWidth() const override { return false; }

private:
    int leastHeight_;
};

} // namespace sigmill::gui
