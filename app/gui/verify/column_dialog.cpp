#include "verify/column_dialog.h"

#include "look/table_view.h"
#include "verify/preview_view.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

/// Returns its row.
int addLine(QGridLayout* grid, QLabel* caption, QWidget* control) {
    const int line = grid->count() == 0 ? 0 : grid->rowCount();
    grid->addWidget(caption, line, 0);
    grid->addWidget(control, line, 1);
    return line;
}

} // namespace

ColumnDialog::ColumnDialog(Inputs& inputs, QWidget* parent)
    : QDialog(parent), inputs_(inputs), table_(inputs.preview().table.value_or(TableHeadings())),
      template_(new QLineEdit(QString::fromStdString(inputs.mapping().messageTemplate))),
      kept_(choices("keptColumn", Ui::phrase("Also export"), headingChoices(Ui::phrase("No other column")))),
      problem_(new Banner("columnProblem")),
      sample_(new TextTable({{Ui::phrase("First records")}, {Ui::phrase("Key")}, {Ui::phrase("Read as")}}, this)),
      use_(button(
          "useColumns", Ui::phrase("Use these columns"), [this] { accept(); }, "primary")) {
    setObjectName("columnDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Ui::tr("Columns of %1").arg(fileName(table_.path)));
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->setColumnStretch(1, 1);
    addRole(grid, "signatureColumn", Ui::phrase("Signature"),
            {{Ui::phrase("Hex or base64"), "signature"},
             {{}, "signature_base32", "Base32"},
             {Ui::phrase("A whole token"), "token"}});
    addRole(grid, "messageColumn", Ui::phrase("Message"),
            {{Ui::phrase("Text"), "message"},
             {{}, "message_hex", "Hex"},
             {{}, "message_base64", "Base64"},
             {Ui::phrase("The path of a file"), "message_file"},
             {Ui::phrase("Its digest"), "digest"}});
    const Phrase built = Ui::phrase("Or build the message");
    identify(template_, "messageTemplate", built);
    template_->setPlaceholderText("v0:{timestamp}:{body}");
    connect(template_, &QLineEdit::textEdited, this, &ColumnDialog::look);
    addLine(grid, label(built, "quiet"), template_);
    addRole(grid, "keyColumn", Ui::phrase("Key"),
            {{Ui::phrase("Its name"), "key"}, {Ui::phrase("The key itself"), "public_key"}});
    addRole(grid, "idColumn", Ui::phrase("Id"), {{Ui::phrase("Text"), "id"}});
    kept_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    kept_->setCurrentIndex(std::max(0, kept_->findData(QByteArray::fromStdString(inputs.mapping().keptColumn))));
    addLine(grid, label(Ui::phrase("Also export"), "strong"), kept_);

    QPushButton* cancel = button("cancelColumns", Ui::phrase("Cancel"), [this] { reject(); });
    use_->setDefault(true);
    QLabel* note = paragraph(Ui::phrase("Your choice is remembered for tables with these headings."), "note");
    setLayout(
        column({paragraph(Ui::phrase("Which column is what?"), "heading"),
                grid,
                problem_,
                {card(column({table("columnSample", Ui::phrase("First records"), sample_, {110, 90, 240})}), 8), 1},
                row({{note, 1}, cancel, use_}, 8)},
               8, {14, 12, 14, 12}));
    resize(720, 490);
    orderTabs(this);
    connect(this, &QDialog::accepted, this, [this] { inputs_.mapColumns(mapping()); });
    look();
}

std::vector<Choice> ColumnDialog::headingChoices(Phrase none) const {
    std::vector<Choice> headings{{none}};
    for (std::size_t index = 0; index < table_.names.size(); ++index)
        if (const std::string& heading = table_.names[index]; !heading.empty())
            headings.push_back(
                {{}, QByteArray::fromStdString(heading), dotted({shown(heading), shown(table_.examples[index])})});
    return headings;
}

void ColumnDialog::addRole(QGridLayout* grid, const char* name, Phrase title, const std::vector<Choice>& columns) {
    const Role role{choices(name, title, headingChoices(Ui::phrase("Automatic"))), choices("", title, columns)};
    role.column->setObjectName(QString(name) + "Kind");
    role.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    std::vector<ColumnName> chosen = inputs_.reading().columns;
    // A first guess, which nothing uses until the user has accepted it.
    if (!table_.understood && chosen.empty())
        chosen = {
            {"signature", table_.likelySignature}, {"token", table_.likelyToken}, {"message", table_.likelyMessage}};
    for (const auto& [kind, heading] : chosen)
        if (const int index = role.column->findData(QString::fromStdString(kind)); index >= 0 && !heading.empty()) {
            role.column->setCurrentIndex(index);
            role.heading->setCurrentIndex(std::max(0, role.heading->findData(QByteArray::fromStdString(heading))));
        }

    grid->addWidget(role.column, addLine(grid, label(title, "strong"), role.heading), 2);
    role.column->setVisible(columns.size() > 1);
    for (QComboBox* box : {role.heading, role.column})
        connect(box, &QComboBox::currentIndexChanged, this, &ColumnDialog::look);
    roles_.push_back(role);
}

TableMapping ColumnDialog::mapping() const {
    TableMapping mapping{.messageTemplate = template_->text().toStdString(),
                         .keptColumn = kept_->currentData().toByteArray().toStdString()};
    for (const auto& [heading, column] : roles_)
        if (heading->currentIndex() > 0 && heading->isEnabled())
            mapping.columns.push_back(
                {column->currentData().toString().toStdString(), heading->currentData().toByteArray().toStdString()});
    return mapping;
}

void ColumnDialog::look() {
    // A template takes the place of the message's column.
    for (QComboBox* box : {roles_[1].heading, roles_[1].column})
        box->setEnabled(template_->text().isEmpty());
    ReadOptions reading = inputs_.reading();
    reading.columns = mapping().columns;
    reading.messageTemplate = mapping().messageTemplate;
    std::vector<Source> sources{{table_.path, Source::Use::Signatures}};
    for (const std::filesystem::path& keys : inputs_.request().keys)
        sources.push_back({keys, Source::Use::Keys});
    use_->setEnabled(false);
    worker_.compute(std::bind_front(preview, sources, reading),
                    [this](const Preview& found, const Outcome&) { present(found); });
}

void ColumnDialog::present(const Preview& preview) {
    sample_->setRows(sampleRows(preview));
    use_->setEnabled(!preview.records.empty());
    Remedies remedies;
    for (const Note& problem : preview.problems)
        remedies.heed(problem);
    if (preview.records.empty() && template_->text().isEmpty() && (remedies.mapColumns || mapping().columns.size() < 2))
        problem_->tell(Tone::Accent, Ui::tr("Choose the signature and the message, or a whole token."));
    else if (!preview.problems.empty())
        problem_->tell(Tone::Warning, sentence(preview.problems.front()));
    else
        problem_->hide();
}

} // namespace sigmill::gui
