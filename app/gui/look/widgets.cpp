#include "look/widgets.h"

#include "work/mapped.h"

#include <QEvent>
#include <QStyle>
#include <QStyledItemDelegate>

namespace sigmill::gui {
namespace {

/// Qt tells every widget of a new language, and `applyAppearance` gives each a new style.
class LookWatcher : public QObject {
public:
    static constexpr const char* name = "lookWatcher";

    explicit LookWatcher(QWidget* widget) : QObject(widget) {
        setObjectName(name);
        widget->installEventFilter(this);
    }

    void add(std::function<void()> refresh) { refreshers_.push_back(std::move(refresh)); }

    bool eventFilter(QObject*, QEvent* event) override {
        if (event->type() == QEvent::LanguageChange || (event->type() == QEvent::StyleChange && seen_ != &theme())) {
            seen_ = &theme();
            for (const auto& refresh : refreshers_)
                refresh();
        }
        return false;
    }

private:
    std::vector<std::function<void()>> refreshers_;
    const Theme* seen_ = &theme();
};

class ShortLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {24, QLabel::minimumSizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        drawLine(painter, contentsRect(), text(), font(), palette().color(foregroundRole()),
                 alignment() & Qt::AlignHorizontal_Mask);
    }

    bool event(QEvent* event) override {
        if (event->type() == QEvent::ToolTip)
            setToolTip(sizeHint().width() > width() ? plainTip(text()) : QString());
        return QLabel::event(event);
    }
};

class GlyphWidget : public QWidget {
public:
    GlyphWidget(Glyph glyph, Tone tone) : glyph_(glyph), tone_(tone) {}

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        drawGlyph(painter, rect(), glyph_, theme().of(tone_));
    }

private:
    Glyph glyph_;
    Tone tone_;
};

QLabel* dressLabel(QLabel* made, const char* role) {
    made->setTextFormat(Qt::PlainText);
    setRole(made, role);
    return made;
}

} // namespace

void onLookChange(QWidget* widget, std::function<void()> refresh) {
    auto* watcher =
        static_cast<LookWatcher*>(widget->findChild<QObject*>(LookWatcher::name, Qt::FindDirectChildrenOnly));
    (watcher != nullptr ? watcher : new LookWatcher(widget))->add(std::move(refresh));
}

void keepFresh(QWidget* widget, std::function<void()> refresh) {
    refresh();
    onLookChange(widget, std::move(refresh));
}

void setRole(QWidget* widget, const char* role) {
    widget->setProperty("role", role);
}

void setTone(QWidget* widget, Tone tone) {
    const QString name =
        std::array{"plain", "quiet", "accent", "good", "warning", "bad"}[static_cast<std::size_t>(tone)];
    if (widget->property("tone") == name)
        return;
    widget->setProperty("tone", name);
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

void showLiterally(QWidget* widget) {
    QFont font;
    font.setStyleStrategy(QFont::PreferNoShaping);
    widget->setFont(font);
}

void identify(QWidget* widget, const char* name, Phrase spoken) {
    widget->setObjectName(name);
    keepFresh(widget, [widget, spoken] { widget->setAccessibleName(spoken.text()); });
}

QLabel* label(const char* role) {
    return dressLabel(new QLabel, role);
}

QLabel* label(Phrase text, const char* role) {
    QLabel* made = label(role);
    keepFresh(made, [made, text] { made->setText(text.text()); });
    return made;
}

QLabel* paragraph(const char* role) {
    QLabel* made = label(role);
    made->setWordWrap(true);
    return made;
}

QLabel* paragraph(Phrase text, const char* role) {
    QLabel* made = label(text, role);
    made->setWordWrap(true);
    return made;
}

QLabel* shortLabel(const char* role) {
    QLabel* made = dressLabel(new ShortLabel, role);
    made->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return made;
}

QWidget* glyphWidget(Glyph glyph, Tone tone, int size) {
    auto* made = new GlyphWidget(glyph, tone);
    made->setFixedSize(size, size);
    return made;
}

QPushButton* button(const char* name, Phrase text, std::function<void()> clicked, const char* role) {
    auto* made = new QPushButton;
    made->setObjectName(name);
    made->setFocusPolicy(Qt::TabFocus);
    setRole(made, role);
    if (*text.source != '\0')
        keepFresh(made, [made, text] { made->setText(text.text()); });
    if (clicked)
        QObject::connect(made, &QPushButton::clicked, made, std::move(clicked));
    return made;
}

QPushButton* withGlyph(QPushButton* button, Glyph glyph) {
    // Qt leaves too little room between an icon and its text, so the icon brings some.
    const int margin = button->text().isEmpty() ? 0 : 4;
    button->setIconSize({16 + margin, 16});
    keepFresh(button, [=] {
        QIcon icon = glyphIcon(glyph, button->property("role") == "primary" ? theme().onAccent : theme().quiet, margin);
        const QIcon faint = glyphIcon(glyph, theme().tint(theme().quiet, 0.55F), margin);
        icon.addPixmap(faint.pixmap(faint.availableSizes().front(), 1), QIcon::Disabled);
        button->setIcon(icon);
    });
    return button;
}

QPushButton* glyphButton(const char* name, Phrase spoken, Glyph glyph, std::function<void()> clicked) {
    QPushButton* made = withGlyph(button(name, {}, std::move(clicked), "glyph"), glyph);
    identify(made, name, spoken);
    keepFresh(made, [made, spoken] { made->setToolTip(spoken.text()); });
    return made;
}

QAction* menuAction(QMenu* menu, const char* name, Phrase text, const QKeySequence& shortcut,
                    std::function<void()> chosen) {
    QAction* action = menu->addAction(QString());
    action->setObjectName(name);
    action->setShortcut(shortcut);
    keepFresh(menu, [action, text] { action->setText(text.text()); });
    QObject::connect(action, &QAction::triggered, action, std::move(chosen));
    return action;
}

QCheckBox* tickBox(const char* name, Phrase text) {
    auto* box = new QCheckBox;
    box->setObjectName(name);
    box->setFocusPolicy(Qt::TabFocus);
    keepFresh(box, [box, text] { box->setText(text.text()); });
    return box;
}

QComboBox* choices(const char* name, Phrase spoken, const std::vector<Choice>& list) {
    auto* box = new QComboBox;
    identify(box, name, spoken);
    // Only this delegate follows the style sheet.
    box->setItemDelegate(new QStyledItemDelegate(box));
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(16);
    for (const Choice& choice : list)
        box->addItem(choice.text, choice.value);
    keepFresh(box, [box, list] {
        for (std::size_t index = 0; index < list.size(); ++index)
            if (list[index].text.isEmpty())
                box->setItemText(static_cast<int>(index), list[index].phrase.text());
    });
    return box;
}

std::vector<Choice> schemeChoices(std::span<const Scheme> schemes) {
    return mapped(schemes, [](Scheme scheme) { return Choice{{}, static_cast<int>(scheme), schemeLabel(scheme)}; });
}

QWidget* segments(QButtonGroup* group, const std::vector<QPushButton*>& buttons) {
    QBoxLayout* layout = row({}, 2);
    for (QPushButton* one : buttons) {
        setRole(one, "segment");
        one->setCheckable(true);
        group->addButton(one, layout->count());
        layout->addWidget(one);
    }
    QFrame* frame = card(layout, 2, "segments");
    frame->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return frame;
}

} // namespace sigmill::gui
