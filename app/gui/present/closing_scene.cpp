#include "present/closing_scene.h"

namespace sigmill::gui {

ClosingScene::ClosingScene(std::vector<const Scene*> earlier)
    : Scene("closingScene"), earlier_(std::move(earlier)), findings_(column({})) {
    arrange(paragraph(Ui::phrase("What you have seen"), "sceneTitle"),
            paragraph(Ui::phrase("Sigmill verifies signatures in bulk, and has OpenSSL check its work."), "sceneText"),
            column({scrolling(holder(column({{}, findings_, {}})))}));
}

void ClosingScene::enter() {
    while (findings_->count() > 0)
        delete findings_->itemAt(0)->widget();
    QStringList found;
    for (const Scene* scene : earlier_)
        found << scene->findings();
    if (found.isEmpty())
        found << Ui::tr("Nothing has been measured yet.");
    for (const QString& text : found) {
        QLabel* line = paragraph("sceneStrong");
        line->setObjectName("finding");
        line->setText(text);
        findings_->addWidget(card(column({line})));
    }
}

} // namespace sigmill::gui
