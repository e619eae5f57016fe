// Rows, columns and cards, which own what is put in them.
#pragma once

#include <QBoxLayout>
#include <QFrame>

namespace sigmill::gui {

/// A widget, a layout, or with neither the space that is left over.
struct Item {
    Item() : stretch(1) {}
    Item(QWidget* part, int share = 0) : widget(part), stretch(share) {}
    Item(QLayout* parts, int share = 0) : layout(parts), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};
inline constexpr int gap = 12;
QBoxLayout* row(std::initializer_list<Item> items, int spacing = gap, const QMargins& margins = {});
QBoxLayout* column(std::initializer_list<Item> items, int spacing = gap, const QMargins& margins = {});
/// A control under a caption, which is the name that `identify` gave it.
QBoxLayout* field(QWidget* control);

/// Has Tab visit the controls in the order in which they are laid out.
void orderTabs(QWidget* root);

QFrame* card(QLayout* content, int padding = 14, const char* role = "card");
QWidget* holder(QLayout* content);
/// Scrolls where the window is too small for the content.
QWidget* scrolling(QWidget* content);

} // namespace sigmill::gui
