#include "benchmark/plan_bar.h"

#include "bench/pool.h"
#include "crypto/rsa/rsa_family.h"

namespace sigmill::gui {

PlanBar::PlanBar(const std::function<void()>& changed)
    : scheme_(choices("scheme", Ui::phrase("RSA scheme"), schemeChoices(rsaSchemes))),
      keys_(choices("keys", Ui::phrase("Keys"),
                    {{Ui::phrase("One"), 1}, {{}, 16, "16"}, {Ui::phrase("New each time"), uint{fullPoolSize}}})),
      duration_(choices("duration", Ui::phrase("Time per bar"),
                        {{{}, 0.25, "250 ms"}, {{}, 1, "1 s"}, {{}, 2, "2 s"}, {{}, 5, "5 s"}, {{}, 15, "15 s"}})),
      pool_(choices("pool", Ui::phrase("Pool of signatures"),
                    {{Ui::phrase("Small, starts at once"), uint{smallPoolSize}},
                     {Ui::phrase("Full, a million"), uint{fullPoolSize}}})),
      batches_(tickBox("batches", Ui::phrase("Batch sizes"))) {
    for (const unsigned bits : sizeClasses)
        ticks_.push_back({KeyType::Rsa, bits, new QCheckBox});
    for (const KeyType type : std::span(allKeyTypes).subspan<1>())
        ticks_.push_back({type, 0, new QCheckBox});
    QBoxLayout* algorithms = row({}, 10);
    for (const Tick& tick : ticks_) {
        tick.box->setText(shown(keyTitle({.bits = tick.bits, .keyType = tick.keyType})));
        tick.box->setObjectName(tick.box->text());
        tick.box->setFocusPolicy(Qt::TabFocus);
        tick.box->setChecked(tick.bits == BenchPlan().bits.front());
        algorithms->addWidget(tick.box);
        connect(tick.box, &QCheckBox::toggled, this, [this, changed, box = tick.box] {
            // There is always something to measure.
            if (plan().keyTypes.empty())
                box->setChecked(true);
            scheme_->setEnabled(!plan().bits.empty());
            changed();
        });
    }
    algorithms->addStretch();
    keys_->setCurrentIndex(1);
    duration_->setCurrentIndex(1);
    batches_->setChecked(true);
    batches_->setMinimumHeight(30);
    QBoxLayout* options = row({field(scheme_), field(keys_), field(duration_), field(pool_)}, 8);
    options->addWidget(batches_, 1, Qt::AlignBottom);
    setRole(this, "card");
    setLayout(column({algorithms, options}, 8, {14, 10, 14, 10}));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

QString PlanBar::title() const {
    QStringList names;
    for (const Tick& tick : ticks_)
        if (tick.box->isChecked())
            names << tick.box->text();
    return QLocale().createSeparatedList(names);
}

void PlanBar::select(const BenchCase& which) {
    const auto chosen = std::ranges::find_if(ticks_, [&](const Tick& tick) {
        return tick.keyType == which.keyType && (tick.keyType != KeyType::Rsa || tick.bits == which.bits);
    });
    if (chosen == ticks_.end())
        return;
    chosen->box->setChecked(true);
    for (const Tick& tick : ticks_)
        tick.box->setChecked(tick.box == chosen->box);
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
    for (const Tick& tick : ticks_) {
        if (!tick.box->isChecked())
            continue;
        if (plan.keyTypes.empty() || plan.keyTypes.back() != tick.keyType)
            plan.keyTypes.push_back(tick.keyType);
        if (tick.keyType == KeyType::Rsa)
            plan.bits.push_back(tick.bits);
    }
    return plan;
}

} // namespace sigmill::gui
