#include "look/banner.h"

#include "look/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QPlainTextEdit>

namespace sigmill::gui {

Banner::Banner(const char* name)
    : glyph_(label()), headline_(paragraph("strong")), detail_(shortLabel()),
      more_(button(
          "more", Ui::phrase("Details…"), [this] { showAll(); }, "small")) {
    setObjectName(name);
    setRole(this, "banner");
    headline_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    setLayout(row({glyph_, {column({headline_, detail_}, 1), 1}, more_}, 10));
    layout()->setContentsMargins(12, 7, 10, 7);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void Banner::allowDismissal() {
    layout()->addWidget(glyphButton("dismiss", Ui::phrase("Dismiss"), Glyph::Close, [this] { hide(); }));
}

void Banner::tell(Tone tone, const QString& headline, const QStringList& details) {
    fill(tone, false, headline, details);
}

void Banner::alarm(const QString& headline, const QStringList& details) {
    fill(Tone::Bad, true, headline, details);
}

void Banner::fill(Tone tone, bool solid, const QString& headline, const QStringList& details) {
    details_ = details;
    setTone(this, solid ? Tone::Plain : tone);
    for (QLabel* text : {headline_, detail_})
        text->setStyleSheet(solid ? "color: white" : "");
    const QIcon icon = solid ? glyphIcon(Glyph::Alert, Qt::white) : toneIcon(tone);
    glyph_->setPixmap(icon.pixmap(solid ? QSize(28, 28) : QSize(18, 18), devicePixelRatioF()));
    headline_->setText(headline);
    detail_->setText(details.join("  "));
    detail_->setVisible(!details.isEmpty());
    more_->setVisible(!details.isEmpty());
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
    dialog->setLayout(column({view, buttons}));
    dialog->layout()->setContentsMargins(gap, gap, gap, gap);
    dialog->resize(680, 360);
    dialog->open();
}

} // namespace sigmill::gui
