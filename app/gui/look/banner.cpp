#include "look/banner.h"

#include "look/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

#include <algorithm>

namespace sigmill::gui {

Banner::Banner(const char* name)
    : glyph_(label()), headline_(paragraph("strong")), detail_(paragraph()), buttons_(row({}, 6)),
      more_(button(
          "more", Ui::phrase("Details…"), [this] { showAll(); }, "small")) {
    setObjectName(name);
    setRole(this, "banner");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(row({glyph_, {column({headline_, detail_}, 1), 1}, buttons_, more_}, 10, {12, 7, 10, 7}));
    // A word that is too long for the line, such as a path, must not widen the window.
    for (QLabel* text : {headline_, detail_})
        text->setMinimumWidth(160);
    hide();
}

void Banner::allowDismissal() {
    layout()->addWidget(glyphButton("dismiss", Ui::phrase("Dismiss"), Glyph::Close, [this] { hide(); }));
}

void Banner::makeProminent() {
    QFont font;
    font.setPixelSize(16);
    headline_->setFont(font);
}

void Banner::offer(const std::vector<Action>& actions) {
    const bool same = std::ranges::equal(actions, actions_, {}, &Action::text, &Action::text);
    actions_ = actions;
    if (same)
        return;
    // Later, since the one that was just clicked may be among them.
    while (const std::unique_ptr<QLayoutItem> old{buttons_->takeAt(0)}) {
        old->widget()->hide();
        old->widget()->setObjectName({});
        old->widget()->deleteLater();
    }
    for (std::size_t index = 0; index < actions.size(); ++index) {
        QPushButton* made = button(
            actions[index].name, {}, [this, index] { Action(actions_[index]).chosen(); },
            index == 0 && actions[index].cost.isEmpty() ? "primary" : "");
        made->setText(actions[index].text);
        buttons_->addWidget(made);
        setTabOrder(more_->previousInFocusChain(), made);
        if (!actions[index].cost.isEmpty()) {
            QLabel* cost = label("note");
            cost->setText(actions[index].cost);
            cost->setAlignment(Qt::AlignHCenter);
            buttons_->addWidget(cost);
            made->setAccessibleDescription(actions[index].cost);
        }
    }
    buttons_->setDirection(buttons_->count() > 1 ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
}

void Banner::tell(Tone tone, const QString& headline, const QStringList& details, qsizetype beside) {
    fill(tone, false, headline, details, beside);
}

void Banner::alarm(const QString& headline, const QStringList& details, qsizetype beside) {
    fill(Tone::Bad, true, headline, details, beside);
}

void Banner::fill(Tone tone, bool solid, const QString& headline, const QStringList& details, qsizetype beside) {
    details_ = details;
    setTone(this, solid ? Tone::Plain : tone);
    for (QLabel* text : {headline_, detail_})
        text->setStyleSheet(solid ? "color: white" : "");
    const QIcon icon = solid ? glyphIcon(Glyph::Alert, Qt::white) : toneIcon(tone);
    glyph_->setPixmap(icon.pixmap(solid ? QSize(28, 28) : QSize(18, 18), devicePixelRatioF()));
    constexpr qsizetype longestBeside = 440;
    QStringList first = details.mid(0, beside);
    while (first.join('\n').size() > longestBeside)
        first.removeLast();
    headline_->setText(headline);
    detail_->setText(first.join('\n'));
    detail_->setVisible(!first.isEmpty());
    more_->setVisible(details.size() > first.size());
    setAccessibleName(headline);
    show();
}

QString Banner::text() const {
    return (QStringList(headline_->text()) + details_).join("\n\n");
}

void Banner::showAll() {
    auto* dialog = new QDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Details"));
    auto* view = new QPlainTextEdit(text());
    identify(view, "details", Ui::phrase("Details"));
    view->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(column({view, buttons}, gap, {gap, gap, gap, gap}));
    dialog->resize(680, 360);
    dialog->open();
}

} // namespace sigmill::gui
