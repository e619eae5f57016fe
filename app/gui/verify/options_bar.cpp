#include "verify/options_bar.h"

#include "syntax/time.h"
#include "work/mapped.h"

#include <QDateTime>

namespace sigmill::gui {
namespace {

/// Puts a choice without a value in front, which leaves the matter to the records.
std::vector<Choice> orAutomatic(std::vector<Choice> list) {
    list.insert(list.begin(), {Ui::phrase("Automatic")});
    return list;
}

std::vector<Choice> hashChoices() {
    return mapped(allHashes, [](Hash hash) { return Choice{{}, static_cast<int>(hash), shown(title(hash))}; });
}

std::vector<Choice> saltChoices() {
    std::vector<Choice> list{{Ui::phrase("As the digest"), saltDigest}, {Ui::phrase("Longest"), saltMax}};
    for (const int bytes : {0, 8, 10, 16, 20, 28, 32, 48, 64})
        list.push_back({{}, bytes, QString::number(bytes)});
    return list;
}

std::vector<Choice> formatChoices() {
    return mapped(formatNames(), [](std::string_view format) { return Choice{formatPhrase(format), shown(format)}; });
}

template <typename Value>
std::optional<Value> chosenIn(const QComboBox* box) {
    const QVariant data = box->currentData();
    return data.isValid() ? std::optional(static_cast<Value>(data.toInt())) : std::nullopt;
}

std::vector<Choice> threadChoices() {
    std::vector<Choice> list;
    for (int threads = 1; threads <= 64; threads *= 2)
        list.push_back({{}, threads, QString::number(threads)});
    return list;
}

/// A value that the box lacks, as a saved run may bring it, joins its entries.
template <typename Value>
void showChoice(QComboBox* box, const std::optional<Value>& value) {
    const QSignalBlocker quiet(box);
    if (value && box->findData(static_cast<int>(*value)) < 0)
        box->addItem(QString::number(static_cast<int>(*value)), static_cast<int>(*value));
    box->setCurrentIndex(value ? box->findData(static_cast<int>(*value)) : 0);
}

std::vector<std::string> globsIn(const QString& text) {
    std::vector<std::string> globs;
    for (const QString& glob : text.split(';'))
        if (!glob.trimmed().isEmpty())
            globs.push_back(glob.trimmed().toStdString());
    return globs;
}

QLineEdit* optionField(const char* name, Phrase spoken, const QString& example) {
    auto* edit = new QLineEdit;
    identify(edit, name, spoken);
    edit->setPlaceholderText(example);
    edit->setAcceptDrops(false);
    return edit;
}

} // namespace

OptionsBar::OptionsBar(Inputs& inputs, std::function<void()> mapColumns)
    : inputs_(inputs), scheme_(choices("scheme", Ui::phrase("Scheme"), orAutomatic(schemeChoices(everyScheme)))),
      hash_(choices("hash", Ui::phrase("Hash"), orAutomatic(hashChoices()))),
      format_(choices("format", Ui::phrase("Format"), orAutomatic(formatChoices()))),
      crossCheck_(choices("crossCheck", Ui::phrase("Cross-check"),
                          {{Ui::phrase("A sample"), static_cast<int>(CrossCheck::Auto)},
                           {Ui::phrase("Every record"), static_cast<int>(CrossCheck::All)},
                           {Ui::phrase("Off"), static_cast<int>(CrossCheck::Off)}})),
      mgf1_(choices("mgf1", Ui::phrase("MGF1 hash"), orAutomatic(hashChoices()))),
      salt_(choices("salt", Ui::phrase("Salt bytes"), orAutomatic(saltChoices()))),
      threads_(choices("threads", Ui::phrase("Threads"), orAutomatic(threadChoices()))),
      at_(optionField("at", Ui::phrase("In its period at"), "now, logged, 2026-01-31")),
      origin_(optionField("origin", Ui::phrase("A zone’s origin"), "example.org")),
      exclude_(optionField("exclude", Ui::phrase("Leave out these files"), "README; *.txt")),
      families_{tickBox("checkRsa", Ui::phrase("RSA")), tickBox("checkEcdsa", Ui::phrase("ECDSA")),
                tickBox("checkEddsa", Ui::phrase("EdDSA"))},
      columns_(button("columns", Ui::phrase("Columns…"), std::move(mapColumns), "small")),
      more_(button("moreOptions", Ui::phrase("More options"), {}, "small")), hint_(paragraph("note")) {
    const auto fields = [](std::initializer_list<QWidget*> controls) {
        QBoxLayout* line = row({}, 10);
        for (QWidget* control : controls) {
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            line->addLayout(field(control), 1);
        }
        return line;
    };
    QBoxLayout* rows = column({fields({at_, origin_, exclude_, mgf1_, salt_, threads_})}, 6);
    for (const OptionRow& option : optionTable())
        if (option.label != nullptr)
            rows->addWidget(flags_.emplace_back(&option, tickBox(option.name.c_str(), {option.label, "core"})).second);
    rows->addLayout(row({families_[0], families_[1], families_[2], {}}, 20));
    QWidget* further = holder(rows);
    further->hide();
    more_->setCheckable(true);
    connect(more_, &QPushButton::toggled, further, &QWidget::setVisible);
    hint_->setObjectName("optionsHint");
    setRole(this, "card");
    setLayout(column({fields({scheme_, hash_, format_, crossCheck_}), row({{hint_, 1}, columns_, more_}, 6), further},
                     8, {14, 10, 14, 10}));

    for (QComboBox* box : {scheme_, hash_, mgf1_, salt_, format_})
        connect(box, &QComboBox::currentIndexChanged, this, &OptionsBar::pass);
    for (QCheckBox* box : findChildren<QCheckBox*>())
        connect(box, &QCheckBox::clicked, this, &OptionsBar::pass);
    for (QLineEdit* edit : {at_, origin_, exclude_})
        connect(edit, &QLineEdit::textEdited, this, &OptionsBar::pass);
    connect(&inputs_, &Inputs::changed, this, &OptionsBar::present);
    connect(&inputs_, &Inputs::replaced, this, [this] {
        crossCheck_->setCurrentIndex(0);
        threads_->setCurrentIndex(0);
        at_->clear();
        more_->setChecked(false);
        present();
    });
    keepFresh(this, [this] { present(); });
}

std::optional<std::int64_t> OptionsBar::time() const {
    const QString text = at_->text().trimmed();
    return text.toLower() == "now" ? QDateTime::currentSecsSinceEpoch() : parseRfc3339(text.toStdString());
}

void OptionsBar::complete(Request& request) const {
    request.job.crossCheck = static_cast<CrossCheck>(crossCheck_->currentData().toInt());
    request.job.cores = threads_->currentData().toUInt();
    request.reading.at = time();
}

void OptionsBar::focusOrigin() {
    more_->setChecked(true);
    origin_->setFocus();
}

void OptionsBar::pass() {
    ReadOptions reading = inputs_.reading();
    reading.algorithm = {chosenIn<Scheme>(scheme_), chosenIn<Hash>(hash_), chosenIn<Hash>(mgf1_),
                         chosenIn<Salt>(salt_)};
    reading.format = format_->currentData().toString().toStdString();
    passedTime_ = reading.at = time();
    reading.atLogged = isLogged();
    reading.origin = origin_->text().trimmed().toStdString();
    for (std::size_t family = 0; family < families_.size(); ++family)
        reading.families[family] = families_[family]->isChecked();
    for (const auto& [option, box] : flags_)
        reading.*option->flag = box->isChecked();
    reading.exclude = globsIn(exclude_->text());
    inputs_.setReading(std::move(reading));
}

void OptionsBar::present() {
    const ReadOptions& reading = inputs_.reading();
    showChoice(scheme_, reading.algorithm.scheme);
    showChoice(hash_, reading.algorithm.hash);
    showChoice(mgf1_, reading.algorithm.mgf1);
    showChoice(salt_, reading.algorithm.salt);
    const QSignalBlocker quiet(format_);
    format_->setCurrentIndex(std::max(0, format_->findData(shown(reading.format))));
    if (std::exchange(passedTime_, reading.at) != reading.at || reading.atLogged != isLogged())
        at_->setText(reading.atLogged ? "logged" : shown(rfc3339(reading.at)));
    if (origin_->text().trimmed().toStdString() != reading.origin)
        origin_->setText(QString::fromStdString(reading.origin));
    for (std::size_t family = 0; family < families_.size(); ++family)
        families_[family]->setChecked(reading.families[family]);
    for (const auto& [option, box] : flags_)
        box->setChecked(reading.*option->flag);
    if (globsIn(exclude_->text()) != reading.exclude) {
        QStringList globs;
        for (const std::string& glob : reading.exclude)
            globs << QString::fromStdString(glob);
        exclude_->setText(globs.join("; "));
    }
    columns_->setVisible(inputs_.preview().table.has_value());

    // Options that are folded away still apply, so they are always named.
    const QString options = shown(excerpt(optionsText(optionsOf({.reading = reading})), 300));
    hint_->setText(!valid() ? Ui::tr("The time is “now”, “logged”, a date such as 2026-01-31, or 2026-01-31T12:00:00Z.")
                   : options.isEmpty() ? Ui::tr("Automatic: what the record and its key call for")
                                       : Ui::tr("As on the command line: %1").arg(options));
    setTone(hint_, valid() ? Tone::Plain : Tone::Bad);
}

} // namespace sigmill::gui
