#include "look/layouts.h"

#include "look/widgets.h"

#include <QScrollArea>
#include <QSplitter>

namespace sigmill::gui {
namespace {

QBoxLayout* boxOf(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing,
                  const QMargins& margins) {
    auto* box = new QBoxLayout(direction);
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const Item& item : items) {
        if (item.widget != nullptr)
            box->addWidget(item.widget, item.stretch);
        else if (item.layout != nullptr)
            box->addLayout(item.layout, item.stretch);
        else
            box->addStretch(item.stretch);
    }
    return box;
}

void collectControls(QWidget* widget, std::vector<QWidget*>& controls);

void collectControls(const QLayout* layout, std::vector<QWidget*>& controls) {
    for (int index = 0; layout != nullptr && index < layout->count(); ++index) {
        QLayoutItem* item = layout->itemAt(index);
        if (item->widget() != nullptr)
            collectControls(item->widget(), controls);
        else
            collectControls(item->layout(), controls);
    }
}

void collectControls(QWidget* widget, std::vector<QWidget*>& controls) {
    if ((widget->focusPolicy() & Qt::TabFocus) != 0)
        controls.push_back(widget);
    else if (const auto* splitter = qobject_cast<QSplitter*>(widget))
        for (int index = 0; index < splitter->count(); ++index)
            collectControls(splitter->widget(index), controls);
    else if (const auto* area = qobject_cast<QScrollArea*>(widget))
        collectControls(area->widget(), controls);
    else
        collectControls(widget->layout(), controls);
}

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int spacing, const QMargins& margins) {
    return boxOf(QBoxLayout::LeftToRight, items, spacing, margins);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing, const QMargins& margins) {
    return boxOf(QBoxLayout::TopToBottom, items, spacing, margins);
}

QBoxLayout* field(QWidget* control) {
    QLabel* caption = label("caption");
    keepFresh(control, [=] { caption->setText(control->accessibleName()); });
    return column({caption, control}, 4);
}

QFrame* card(QLayout* content, int padding, const char* role) {
    auto* frame = new QFrame;
    setRole(frame, role);
    content->setContentsMargins(padding, padding, padding, padding);
    frame->setLayout(content);
    return frame;
}

QWidget* holder(QLayout* content) {
    auto* widget = new QWidget;
    widget->setLayout(content);
    return widget;
}

QWidget* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

void orderTabs(QWidget* root) {
    std::vector<QWidget*> controls;
    collectControls(root, controls);
    for (std::size_t index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
}

} // namespace sigmill::gui
