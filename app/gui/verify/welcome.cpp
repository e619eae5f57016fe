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
    QFrame* frame = card(column({head, paragraph(formats, "quiet"), {}}, 6), 16);
    setRole(frame, "well");
    return frame;
}

} // namespace

QWidget* makeWelcome(QComboBox* demoKeys, std::function<void()> runDemo, std::function<void()> chooseFiles) {
    QWidget* signatures = acceptedKind(Glyph::File, Ui::phrase("Signatures"),
                                       Ui::phrase("CSV and JSON tables, JWTs, certificates, DNSSEC zones, .sig files "
                                                  "and packs, compressed or not."));
    QWidget* keys = acceptedKind(Glyph::Key, Ui::phrase("Keys"),
                                 Ui::phrase("PEM, DER, JWKS, OpenSSH and tables. Leave them out if the signatures "
                                            "bring their own."));
    QPushButton* demo = withGlyph(button("demo", Ui::phrase("Run demo"), std::move(runDemo), "primary"), Glyph::Play);
    QPushButton* choose = button("choose", Ui::phrase("Choose files…"), std::move(chooseFiles));
    for (QPushButton* one : {demo, choose})
        one->setProperty("large", true);

    QBoxLayout* content =
        column({row({{}, glyphWidget(Glyph::Drop, Tone::Accent, 56), {}}),
                centred(paragraph(Ui::phrase("Drop signatures and keys here"), "hero")),
                centred(paragraph(Ui::phrase("RSA, ECDSA and EdDSA. Files and folders sort themselves."), "lead"))},
               10);
    content->addSpacing(14);
    content->addLayout(row({{signatures, 1}, {keys, 1}}));
    content->addSpacing(14);
    content->addLayout(row({{}, demo, choose, {}}));
    QLabel* note = label(Ui::phrase("The demo signs its own records, a few of them wrongly, with"), "note");
    content->addLayout(row({{}, note, demoKeys, {}}, 8));
    QWidget* middle = holder(content);
    middle->setMaximumWidth(660);

    QFrame* frame = card(column({{}, row({{}, {middle, 20}, {}}), {}}), 24);
    frame->setObjectName("welcome");
    setRole(frame, "drop");
    return frame;
}

} // namespace sigmill::gui
