#include "verify/options_bar.h"

namespace sigmill::gui {
namespace {

/// Puts a choice without a value in front, which leaves the matter to the records.
std::vector<Choice> orAutomatic(std::vector<Choice> list) {
    list.insert(list.begin(), {Ui::phrase("Automatic")});
    return list;
}

std::vector<Choice> hashChoices() {
    std::vector<Choice> list;
    list.reserve(allHashes.size());
    for (const Hash hash : allHashes)
        list.push_back({{}, static_cast<int>(hash), shown(title(hash))});
    return list;
}

std::vector<Choice> saltChoices() {
    std::vector<Choice> list{{Ui::phrase("As the digest"), saltDigest}, {Ui::phrase("Longest"), saltMax}};
    for (const int bytes : {0, 8, 10, 16, 20, 28, 32, 48, 64})
        list.push_back({{}, bytes, QString::number(bytes)});
    return list;
}

std::vector<Choice> formatChoices() {
    std::vector<Choice> list;
    list.reserve(formatNames().size());
    for (const std::string_view format : formatNames())
        list.push_back({{}, shown(format), shown(format)});
    return list;
}

template <typename Value>
std::optional<Value> chosenIn(const QComboBox* box) {
    const QVariant data = box->currentData();
    return data.isValid() ? std::optional(static_cast<Value>(data.toInt())) : std::nullopt;
}

} // namespace

OptionsBar::OptionsBar(Inputs& inputs)
    : scheme_(choices("scheme", Ui::phrase("Scheme"), orAutomatic(schemeChoices(everyScheme)))),
      hash_(choices("hash", Ui::phrase("Hash"), orAutomatic(hashChoices()))),
      mgf1_(choices("mgf1", Ui::phrase("MGF1 hash"), orAutomatic(hashChoices()))),
      salt_(choices("salt", Ui::phrase("Salt bytes"), orAutomatic(saltChoices()))),
      format_(choices("format", Ui::phrase("Format"), orAutomatic(formatChoices()))),
      crossCheck_(choices("crossCheck", Ui::phrase("Cross-check"),
                          {{Ui::phrase("A sample"), static_cast<int>(CrossCheck::Auto)},
                           {Ui::phrase("Every record"), static_cast<int>(CrossCheck::All)},
                           {Ui::phrase("Off"), static_cast<int>(CrossCheck::Off)}})),
      pad_(tickBox("padSignatures", Ui::phrase("Accept signatures whose leading zeros were dropped or added"))) {
    QBoxLayout* fields = row({}, 10);
    for (QComboBox* box : {scheme_, hash_, mgf1_, salt_, format_, crossCheck_})
        fields->addLayout(field(box), 1);
    QLabel* hint = shortLabel("note");
    hint->setAlignment(Qt::AlignRight);
    keepFresh(hint, [hint] { hint->setText(Ui::tr("Automatic: what the record and its key call for")); });
    setRole(this, "card");
    setLayout(column({fields, row({pad_, {hint, 1}})}, 8));
    layout()->setContentsMargins(14, 10, 14, 10);

    const auto pass = [this, &inputs] { inputs.setReading(reading()); };
    for (QComboBox* box : {scheme_, hash_, mgf1_, salt_, format_})
        connect(box, &QComboBox::currentIndexChanged, this, pass);
    connect(pad_, &QCheckBox::toggled, this, pass);
}

ReadOptions OptionsBar::reading() const {
    return {
        .algorithm = {chosenIn<Scheme>(scheme_), chosenIn<Hash>(hash_), chosenIn<Hash>(mgf1_), chosenIn<Salt>(salt_)},
        .format = format_->currentData().toString().toStdString(),
        .padSignatures = pad_->isChecked()};
}

} // namespace sigmill::gui
