#include "present/closing_scene.h"

namespace sigmill::gui {

ClosingScene::ClosingScene(std::vector<const Scene*> earlier)
    : Scene("closingScene"), earlier_(std::move(earlier)), cards_(new QGridLayout) {
    cards_->setSpacing(gap);
    arrangeAsCover(paragraph(Ui::phrase("Verifies signatures in bulk, and has OpenSSL check its work"), "sceneStrong"),
                   cards_);
}

void ClosingScene::enter() {
    while (cards_->count() > 0)
        delete cards_->itemAt(0)->widget();
    std::vector<Finding> found;
    for (const Scene* scene : earlier_)
        std::ranges::copy(scene->findings(), std::back_inserter(found));
    if (found.empty())
        found.push_back({dash(), Ui::tr("Nothing has been measured yet."), Tone::Quiet});
    // In one or two rows, of which the second may have wider cards.
    const int count = static_cast<int>(found.size());
    const int first = count <= 3 ? count : (count + 1) / 2;
    const int columns = first * std::max(count - first, 1);
    for (int index = 0; index < std::max(columns, cards_->columnCount()); ++index)
        cards_->setColumnStretch(index, index < columns ? 1 : 0);
    for (int index = 0; index < count; ++index) {
        const Finding& finding = found[static_cast<std::size_t>(index)];
        QLabel* figure = paragraph("sceneFigure");
        figure->setText(finding.figure);
        setTone(figure, finding.tone);
        QLabel* words = paragraph("sceneSmall");
        words->setText(finding.words);
        QWidget* made = card(column({figure, words, {}}, 2), 0);
        made->setObjectName("finding");
        made->setAccessibleName(finding.figure + ' ' + finding.words);
        const int span = columns / (index < first ? first : count - first);
        cards_->addWidget(made, index / first, index % first * span, 1, span);
    }
}

} // namespace sigmill::gui
