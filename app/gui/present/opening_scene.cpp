#include "present/opening_scene.h"

namespace sigmill::gui {
namespace {

QWidget* ideaCard(Glyph glyph, Phrase title, Phrase words) {
    QWidget* picture = glyphWidget(glyph, Tone::Accent, 40);
    setRole(picture, "sceneGlyph");
    return card(column({picture, paragraph(title, "sceneStrong"), paragraph(words, "sceneText"), {}}, 6), 0);
}

} // namespace

OpeningScene::OpeningScene() : Scene("openingScene") {
    QLayout* ideas = row(
        {{ideaCard(Glyph::File, Ui::phrase("Message"), Ui::phrase("Says who logged in, or whose website this is.")), 1},
         {ideaCard(Glyph::Seal, Ui::phrase("Signature"),
                   Ui::phrase("Only the sender can make it, and it fits no other message.")),
          1},
         {ideaCard(Glyph::Key, Ui::phrase("Public key"),
                   Ui::phrase("Lets anyone check that the two fit. That takes arithmetic, and time.")),
          1}});
    arrangeAsCover(paragraph(Ui::phrase("Is it genuine? A signature tells, once it is checked"), "sceneStrong"),
                   column({paragraph(Ui::phrase("Logins, certificates and software updates all carry digital "
                                                "signatures. An audit has millions to check, and one forgery that "
                                                "passes is one too many."),
                                     "sceneText"),
                           holder(ideas)},
                          24));
}

} // namespace sigmill::gui
