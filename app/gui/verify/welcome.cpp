#include "verify/welcome.h"

#include "look/widgets.h"

namespace sigmill::gui {
namespace {

QLabel* centred(QLabel* text) {
    text->setAlignment(Qt::AlignHCenter);
    return text;
}

QWidget* acceptedKind(Glyph glyph, Phrase title, Phrase formats) {
    QLayout* head = row({glyphWidget(glyph, Tone::Accent, 20), label(title, "heading"), {}}, 8);
    return card(column({head, paragraph(formats, "quiet"), {}}, 6), 16, "well");
}

} // namespace

QWidget* makeWelcome(QComboBox* demoKeys, std::function<void()> runDemo, std::function<void()> chooseFiles,
                     std::function<void()> showHistory) {
    QWidget* signatures =
        acceptedKind(Glyph::File, Ui::phrase("Signatures"),
                     Ui::phrase("Downloads, tokens, logs, tables, certificates, CMS, CT logs and DNSSEC zones, "
                                "compressed or not."));
    QWidget* keys = acceptedKind(Glyph::Key, Ui::phrase("Keys"),
                                 Ui::phrase("PEM, DER, JWKS, OpenPGP, SSH and minisign. Only the keys that you add "
                                            "count."));
    QPushButton* demo = withGlyph(button("demo", Ui::phrase("Run demo"), std::move(runDemo), "primary"), Glyph::Play);
    QPushButton* choose = button("choose", Ui::phrase("Choose files…"), std::move(chooseFiles));
    QPushButton* history = button("pastRunsButton", Ui::phrase("History"), std::move(showHistory));
    for (QPushButton* one : {demo, choose, history})
        one->setProperty("large", true);

    QBoxLayout* content = column(
        {centred(paragraph(Ui::phrase("Check signatures by the million"), "hero")),
         centred(paragraph(Ui::phrase("Sigmill finds the forged and the damaged among RSA, ECDSA and EdDSA signatures. "
                                      "It uses your graphics card and processor, and has OpenSSL check their answers."),
                           "lead"))},
        8);
    content->addSpacing(8);
    content->addLayout(row({{},
                            glyphWidget(Glyph::Drop, Tone::Accent, 24),
                            label(Ui::phrase("Drop files here, or paste a token, a certificate or a key"), "heading"),
                            {}},
                           8));
    content->addLayout(row({{signatures, 1}, {keys, 1}}));
    content->addSpacing(8);
    content->addLayout(row({{}, demo, choose, history, {}}));
    QLabel* note = label(Ui::phrase("The demo signs its own records, a few of them wrongly, with"), "note");
    content->addLayout(row({{}, note, demoKeys, {}}, 8));
    QWidget* middle = holder(content);
    middle->setMaximumWidth(660);

    QFrame* frame = card(column({{}, row({{}, {middle, 20}, {}}), {}}), 16, "drop");
    frame->setObjectName("welcome");
    return scrolling(frame);
}

} // namespace sigmill::gui
