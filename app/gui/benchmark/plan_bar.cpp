#include "benchmark/plan_bar.h"

#include "crypto/rsa/rsa_family.h"

namespace sigmill::gui {
namespace {

constexpr auto curveKeyTypes = std::span(allKeyTypes).subspan<1>();

} // namespace

PlanBar::PlanBar()
    : sizes_(new QButtonGroup(this)), curves_(new QButtonGroup(this)),
      scheme_(choices("scheme", Ui::phrase("RSA scheme"), schemeChoices(rsaSchemes))),
      keys_(choices("keys", Ui::phrase("Keys"),
                    {{Ui::phrase("One"), 1}, {{}, 16, "16"}, {Ui::phrase("New each time"), uint{fullPoolSize}}})),
      duration_(choices("duration", Ui::phrase("Time per bar"),
                        {{{}, 0.25, "250 ms"}, {{}, 1, "1 s"}, {{}, 2, "2 s"}, {{}, 5, "5 s"}, {{}, 15, "15 s"}})),
      pool_(choices("pool", Ui::phrase("Pool of signatures"),
                    {{Ui::phrase("Small, starts at once"), uint{smallPoolSize}},
                     {Ui::phrase("Full, a million"), uint{fullPoolSize}}})),
      batches_(tickBox("batches", Ui::phrase("Batch sizes"))),
      more_(button("planOptions", Ui::phrase("Options"), {}, "small")) {
    keys_->setCurrentIndex(1);
    duration_->setCurrentIndex(1);
    batches_->setChecked(true);
    batches_->setMinimumHeight(30);
    setRole(this, "card");
    QWidget* options = holder(column(
        {row({{field(scheme_), 1}, {field(keys_), 1}, {field(duration_), 1}, {field(pool_), 1}}, 10), batches_}, 2));
    options->hide();
    more_->setCheckable(true);
    connect(more_, &QPushButton::toggled, options, &QWidget::setVisible);
    QLabel* rsa = label("caption");
    rsa->setText("RSA");
    setLayout(column({row({rsa, makeSizes(), makeCurves(), {}, more_}, 10), options}, 8));
    layout()->setContentsMargins(14, 8, 14, 8);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QWidget* PlanBar::makeSizes() {
    std::vector<QPushButton*> buttons;
    for (const unsigned bits : sizeClasses) {
        buttons.push_back(button(("bits" + std::to_string(bits)).c_str(), {}));
        buttons.back()->setText(QString::number(bits));
    }
    QWidget* frame = makeToggles(sizes_, "sizes", Ui::phrase("RSA key sizes in bits"), buttons);
    buttons[1]->setChecked(true);
    return frame;
}

QWidget* PlanBar::makeCurves() {
    std::vector<QPushButton*> buttons;
    for (const KeyType type : curveKeyTypes) {
        buttons.push_back(button(std::string(name(type)).c_str(), {}));
        buttons.back()->setText(shown(title(type)));
    }
    return makeToggles(curves_, "curves", Ui::phrase("Curves"), buttons);
}

QWidget* PlanBar::makeToggles(QButtonGroup* group, const char* name, Phrase title,
                              const std::vector<QPushButton*>& buttons) {
    group->setExclusive(false);
    QWidget* frame = segments(group, buttons);
    identify(frame, name, title);
    // There is always something to measure.
    connect(group, &QButtonGroup::buttonClicked, this, [this](QAbstractButton* clicked) {
        if (plan().keyTypes.empty())
            clicked->setChecked(true);
        scheme_->setEnabled(!plan().bits.empty());
    });
    return frame;
}

BenchPlan PlanBar::plan() const {
    BenchPlan plan{.keyTypes = {},
                   .bits = {},
                   .schemes = {static_cast<Scheme>(scheme_->currentData().toInt())},
                   .seconds = duration_->currentData().toDouble(),
                   .poolSize = pool_->currentData().toUInt(),
                   .realistic = true,
                   .timeBatches = batches_->isChecked()};
    plan.keyCounts = {std::min<std::size_t>(keys_->currentData().toUInt(), plan.poolSize)};
    for (std::size_t index = 0; index < sizeClasses.size(); ++index)
        if (sizes_->button(static_cast<int>(index))->isChecked())
            plan.bits.push_back(sizeClasses[index]);
    if (!plan.bits.empty())
        plan.keyTypes.push_back(KeyType::Rsa);
    for (std::size_t index = 0; index < curveKeyTypes.size(); ++index)
        if (curves_->button(static_cast<int>(index))->isChecked())
            plan.keyTypes.push_back(curveKeyTypes[index]);
    return plan;
}

} // namespace sigmill::gui
