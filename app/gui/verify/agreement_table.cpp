#include "verify/agreement_table.h"

#include "look/widgets.h"

#include <QGridLayout>

namespace sigmill::gui {

AgreementTable::AgreementTable() : share_(paragraph("note")) {
    const std::array names{"bothAccepted", "onlyDeviceAccepted", "onlyOpenSslAccepted", "bothRejected"};
    const std::array columns{Ui::phrase("OpenSSL accepts"), Ui::phrase("OpenSSL rejects")};
    const std::array rows{Ui::phrase("Device accepts"), Ui::phrase("Device rejects")};
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    for (int side = 0; side < 2; ++side) {
        QLabel* above = paragraph(columns[static_cast<std::size_t>(side)], "note");
        above->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
        grid->addWidget(above, 0, side + 1);
        QLabel* beside = paragraph(rows[static_cast<std::size_t>(side)], "note");
        beside->setFixedWidth(56);
        grid->addWidget(beside, side + 1, 0);
        grid->setRowStretch(side + 1, 1);
        grid->setColumnMinimumWidth(side + 1, 76);
    }
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        QLabel* cell = cells_[index] = label("cell");
        cell->setObjectName(names[index]);
        cell->setAlignment(Qt::AlignCenter);
        cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        keepFresh(cell, [=] {
            cell->setAccessibleDescription(dotted({rows[index / 2].text(), columns[index % 2].text()}));
        });
        grid->addWidget(cell, static_cast<int>(index / 2) + 1, static_cast<int>(index % 2) + 1);
    }
    share_->setObjectName("confirmedShare");
    setRole(this, "card");
    setLayout(column({label(Ui::phrase("Cross-check"), "heading"), {grid, 1}, share_}, 6, {13, 11, 13, 11}));
    setFixedWidth(246);
}

void AgreementTable::set(const Agreement& agreement, std::uint64_t records) {
    const std::array counts{agreement.bothAccepted, agreement.onlyDeviceAccepted, agreement.onlyOpenSslAccepted,
                            agreement.bothRejected};
    for (std::size_t index = 0; index < cells_.size(); ++index) {
        const std::uint64_t count = counts[index];
        const bool agrees = index == 0 || index == 3;
        cells_[index]->setText(count < 1'000'000 ? countLabel(count) : scaledLabel(static_cast<double>(count)));
        setTone(cells_[index], count == 0 ? Tone::Quiet : agrees ? Tone::Good : Tone::Bad);
    }
    const double share =
        static_cast<double>(agreement.confirmed()) / static_cast<double>(std::max<std::uint64_t>(records, 1));
    share_->setText(Ui::tr("OpenSSL confirmed %1 of all records").arg(shareLabel(share)));
}

} // namespace sigmill::gui
