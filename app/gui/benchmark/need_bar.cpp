#include "benchmark/need_bar.h"

#include "benchmark/result_store.h"

#include <QRegularExpression>
#include <QRegularExpressionValidator>

namespace sigmill::gui {

QDoubleSpinBox* volumeField(const char* name) {
    auto* box = new QDoubleSpinBox;
    identify(box, name, Ui::phrase("Signatures"));
    box->setDecimals(0);
    box->setRange(1, 1e13 - 1);
    box->setValue(storedNeed().volume);
    box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    box->setGroupSeparatorShown(true);
    box->setButtonSymbols(QSpinBox::NoButtons);
    box->setFixedWidth(140);
    keepFresh(box, [box] { box->setLocale(QLocale()); });
    return box;
}

QLineEdit* priceField(const char* name, Phrase spoken) {
    auto* editor = new QLineEdit;
    identify(editor, name, spoken);
    editor->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9.,]{0,12}"), editor));
    return editor;
}

QString priceText(std::optional<double> amount) {
    return amount ? QString::number(*amount, 'f', QLocale::FloatingPointShortest).replace('.', QLocale().decimalPoint())
                  : QString();
}

std::optional<double> typedPrice(QString text) {
    // "30,000" is thirty thousand where the comma groups digits, but "4,50" and "0,125" have decimals anywhere.
    bool isNumber = false;
    double amount = QLocale().toDouble(text, &isNumber);
    if (!isNumber || text.startsWith('0'))
        amount = text.replace(',', '.').toDouble(&isNumber);
    return isNumber ? std::optional(amount) : std::nullopt;
}

NeedBar::NeedBar(std::function<void()> changed)
    : volume_(volumeField("signatureCount")), deadline_(choices("deadline", Ui::phrase("Deadline"),
                                                                {{Ui::phrase("1 minute"), 60},
                                                                 {Ui::phrase("10 minutes"), 600},
                                                                 {Ui::phrase("1 hour"), 3600},
                                                                 {Ui::phrase("4 hours"), 4 * 3600},
                                                                 {Ui::phrase("8 hours"), 8 * 3600},
                                                                 {Ui::phrase("1 day"), 86'400},
                                                                 {Ui::phrase("1 week"), 7 * 86'400}})),
      often_(choices("often", Ui::phrase("How often"),
                     {{Ui::phrase("Once"), 0},
                      {Ui::phrase("Hourly"), 365 * 24},
                      {Ui::phrase("Daily"), 365},
                      {Ui::phrase("Weekly"), 52},
                      {Ui::phrase("Monthly"), 12}})),
      currency_(choices("currency", Ui::phrase("Currency"), {})) {
    const Need stored = storedNeed();
    deadline_->setCurrentIndex(std::max(0, deadline_->findData(static_cast<int>(stored.deadline))));
    often_->setCurrentIndex(std::max(0, often_->findData(static_cast<int>(stored.jobsAYear))));
    currency_->addItems({"$", "€", "£", "¥", "CHF"});
    currency_->setEditable(true);
    currency_->setInsertPolicy(QComboBox::NoInsert);
    currency_->lineEdit()->setMaxLength(4);
    currency_->setCurrentText(currency());
    setLayout(row({field(volume_), field(deadline_), field(often_), field(currency_)}, 8));

    const auto store = [this, changed = std::move(changed)] {
        storeNeed(need(), currency_->currentText().trimmed());
        changed();
    };
    connect(volume_, &QDoubleSpinBox::valueChanged, this, store);
    connect(deadline_, &QComboBox::currentIndexChanged, this, store);
    connect(often_, &QComboBox::currentIndexChanged, this, store);
    connect(currency_, &QComboBox::currentTextChanged, this, store);
}

Need NeedBar::need() const {
    return {volume_->value(), deadline_->currentData().toDouble(), often_->currentData().toDouble()};
}

} // namespace sigmill::gui
