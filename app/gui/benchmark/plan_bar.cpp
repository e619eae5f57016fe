#include "benchmark/plan_bar.h"

#include "crypto/rsa/rsa_family.h"

namespace sigmill::gui {

PlanBar::PlanBar()
    : sizes_(new QButtonGroup(this)), scheme_(choices("scheme", Ui::phrase("Scheme"), schemeChoices())),
      keys_(choices("keys", Ui::phrase("Keys"),
                    {{Ui::phrase("One"), 1}, {{}, 16, "16"}, {Ui::phrase("New each time"), uint{fullPoolSize}}})),
      duration_(choices("duration", Ui::phrase("Time per bar"),
                        {{{}, 0.25, "250 ms"}, {{}, 1, "1 s"}, {{}, 2, "2 s"}, {{}, 5, "5 s"}, {{}, 15, "15 s"}})),
      pool_(choices("pool", Ui::phrase("Pool of signatures"),
                    {{Ui::phrase("Small, starts at once"), uint{smallPoolSize}},
                     {Ui::phrase("Full, a million"), uint{fullPoolSize}}})),
      batches_(tickBox("batches", Ui::phrase("Batch sizes"))) {
    keys_->setCurrentIndex(1);
    duration_->setCurrentIndex(1);
    batches_->setChecked(true);
    batches_->setMinimumHeight(30);
    setRole(this, "card");
    setLayout(row({field(makeSizes()),
                   {field(scheme_), 1},
                   {field(keys_), 1},
                   {field(duration_), 1},
                   {field(pool_), 1},
                   column({{}, batches_})},
                  10));
    layout()->setContentsMargins(14, 10, 14, 12);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QWidget* PlanBar::makeSizes() {
    std::vector<QPushButton*> buttons;
    for (const unsigned bits : sizeClasses) {
        buttons.push_back(button(("bits" + std::to_string(bits)).c_str(), {}));
        buttons.back()->setText(QString::number(bits));
    }
    sizes_->setExclusive(false);
    QWidget* frame = segments(sizes_, buttons);
    identify(frame, "sizes", Ui::phrase("Key sizes in bits"));
    buttons[1]->setChecked(true);
    connect(sizes_, &QButtonGroup::buttonClicked, this, [this](QAbstractButton* clicked) {
        if (plan().bits.empty())
            clicked->setChecked(true);
    });
    return frame;
}

BenchPlan PlanBar::plan() const {
    BenchPlan plan{.bits = {},
                   .schemes = {static_cast<Scheme>(scheme_->currentData().toInt())},
                   .seconds = duration_->currentData().toDouble(),
                   .poolSize = pool_->currentData().toUInt(),
                   .timeBatches = batches_->isChecked()};
    plan.keyCounts = {std::min<std::size_t>(keys_->currentData().toUInt(), plan.poolSize)};
    for (std::size_t index = 0; index < sizeClasses.size(); ++index)
        if (sizes_->button(static_cast<int>(index))->isChecked())
            plan.bits.push_back(sizeClasses[index]);
    return plan;
}

} // namespace sigmill::gui
