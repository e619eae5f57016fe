#include "verify/preview_view.h"

#include "look/file_dialog.h"
#include "look/table_view.h"
#include "look/widgets.h"
#include "verify/filler.h"
#include "verify/key_menu.h"
#include "work/key_sets.h"
#include "work/mapped.h"

#include <QHeaderView>
#include <QShortcut>

namespace sigmill::gui {
namespace {

constexpr int removeColumn = 3;

QString kindOf(const SortedSource& file) {
    if (file.path.parent_path() == keySetsFolder())
        return Ui::tr("Key set");
    if (file.format.empty())
        return file.folder ? Ui::tr("Folder") : Ui::tr("File");
    // A key file's format is a title already.
    const QString known = formatPhrase(file.format).text();
    return known.isEmpty() ? shown(file.format) : known;
}

std::vector<Cell> fileRow(const SortedSource& file) {
    const QIcon icon = glyphIcon(file.folder ? Glyph::Folder : Glyph::File, theme().quiet);
    return {{fileName(file.path), Tone::Plain, shown(file.path.string()), icon},
            {kindOf(file), Tone::Quiet},
            {file.bytes > 0 ? sizeLabel(file.bytes) : QString(), Tone::Quiet},
            {{}, Tone::Quiet, Ui::tr("Remove"), glyphIcon(Glyph::Close, theme().quiet)}};
}

TextTable::Rows keyRows(const Preview& preview) {
    TextTable::Rows rows;
    for (const KeySummary& key : preview.keys)
        rows.push_back({shown(key.name), keyLabel(*key.key), {shown(key.fingerprint), Tone::Quiet}});
    for (const PassedOverKey& key : preview.passedOver)
        rows.push_back({shown(key.name), dash(), Cell::marked(sentence(key.why), Tone::Warning)});
    return rows;
}

QString keySummary(const Preview& preview) {
    QStringList parts{Ui::tr("%1 keys", nullptr, plural(preview.keyCount)).arg(countLabel(preview.keyCount))};
    for (const KeySummary& key : preview.keys)
        parts << keyLabel(*key.key);
    parts.removeDuplicates();
    return dotted(parts);
}

} // namespace

TextTable::Rows sampleRows(const Preview& preview) {
    TextTable::Rows rows;
    for (const SampleRecord& record : preview.records) {
        const Row& row = record.row;
        Cell key(shown(row.key));
        Cell reading = Cell::marked(reasonLabel(row.reason), toneOf(row.verdict()), sentence(row.detail));
        if (record.candidates == 1) {
            reading = {dotted({keyLabel(*record.key), algorithmLabel(record.algorithm)}), Tone::Quiet};
        } else if (record.candidates > 1) {
            key = {Ui::tr("one of %1").arg(record.candidates), Tone::Quiet};
            reading = {Ui::tr("Several keys will be tried"), Tone::Quiet};
        }
        rows.push_back({row.id.empty() ? placeLabel(row) : shown(row.id), key, reading});
    }
    return rows;
}

PreviewView::PreviewView(Inputs& inputs, BackgroundTasks& tasks, RemedyHandlers handlers)
    : inputs_(inputs), tasks_(tasks), handlers_(std::move(handlers)), problems_(new Banner("problems")) {
    signatures_.content =
        new TextTable({{Ui::phrase("First records")}, {Ui::phrase("Key")}, {Ui::phrase("Read as")}}, this);
    keys_.content = new TextTable({{Ui::phrase("Key")}, {Ui::phrase("Type")}, {{"SHA-256"}}}, this);
    QWidget* signatures = makeSide(signatures_, Source::Use::Signatures,
                                   table("sample", Ui::phrase("First records"), signatures_.content, {100, 90, 150}));
    QWidget* keys =
        makeSide(keys_, Source::Use::Keys, table("keys", Ui::phrase("Keys"), keys_.content, {100, 84, 110}));
    keys->findChild<QTableView*>("keys")->setTextElideMode(Qt::ElideMiddle);
    QWidget* sides = new Filler(row({{signatures, 6}, {keys, 5}}, 8), 230);
    setLayout(column({problems_, {sides, 1}}, 8));
    connect(&inputs_, &Inputs::changed, this, &PreviewView::present);
    keepFresh(this, [this] { present(); });
}

QWidget* PreviewView::makeSide(Side& side, Source::Use use, QTableView* content) {
    const bool keys = use == Source::Use::Keys;
    const Phrase title = keys ? Ui::phrase("Keys") : Ui::phrase("Signatures");
    side.summary = shortLabel("quiet");
    side.summary->setContentsMargins(4, 0, 0, 0);
    side.files = new TextTable({{Ui::phrase("File")}, {Ui::phrase("Format")}, {Ui::phrase("Size"), true}, {}}, this);
    QTableView* files = table(keys ? "keyFiles" : "signatureFiles", title, side.files, {130, 90, 70, 10});
    const auto fit = [files] {
        const int rows = std::clamp(files->model()->rowCount(), 1, 4);
        files->setFixedHeight(rows * files->verticalHeader()->defaultSectionSize() + 32);
    };
    fit();
    connect(side.files, &TextTable::rowsInserted, files, fit);
    connect(side.files, &TextTable::rowsRemoved, files, fit);
    const auto remove = [this, keys](const QModelIndex& index) {
        const auto& listed = keys ? inputs_.preview().keyFiles : inputs_.preview().signatureFiles;
        if (index.isValid() && index.row() < std::ssize(listed))
            inputs_.remove(listed[static_cast<std::size_t>(index.row())].path);
    };
    connect(files, &QTableView::clicked, this, [remove](const QModelIndex& index) {
        if (index.column() == removeColumn)
            remove(index);
    });
    new QShortcut(
        QKeySequence::Delete, files, [=] { remove(files->currentIndex()); }, Qt::WidgetShortcut);

    QLayout* head = row({glyphWidget(keys ? Glyph::Key : Glyph::File, Tone::Accent, 18),
                         label(title, "heading"),
                         {side.summary, 1},
                         makeAddButton(use)},
                        6);
    side.tables = holder(column({files, {content, 1}}, 6));
    side.hint = paragraph("quiet");
    side.hint->setAlignment(Qt::AlignCenter);
    side.hint->setContentsMargins(20, 0, 20, 20);
    return card(column({head, {side.tables, 1}, {side.hint, 1}}, 6), 12);
}

QPushButton* PreviewView::makeAddButton(Source::Use use) {
    const bool keys = use == Source::Use::Keys;
    QPushButton* add = button(keys ? "addKeys" : "addSignatures", Ui::phrase("Add…"), {}, "small");
    auto* menu = new QMenu(add);
    menu->setObjectName(add->objectName() + "Menu");
    add->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [=, this] {
        menu->clear();
        menu->addAction(Ui::tr("Files…"), this, [=, this] { chooseFiles(this, inputs_, use); });
        menu->addAction(Ui::tr("Folder…"), this, [=, this] { chooseFolder(this, inputs_, use); });
        menu->addSeparator();
        if (keys)
            addKeySetEntries(menu, window(), inputs_, tasks_);
    });
    return add;
}

void chooseFiles(QWidget* parent, Inputs& inputs, Source::Use use) {
    askForFiles(parent, Ui::tr("Add files"), {}, [&inputs, use](const Paths& paths) { inputs.add(paths, use); });
}

void chooseFolder(QWidget* parent, Inputs& inputs, Source::Use use) {
    askForFolder(parent, Ui::tr("Add folder"), [&inputs, use](const Paths& paths) { inputs.add(paths, use); });
}

void PreviewView::present() {
    const Preview& preview = inputs_.preview();
    signatures_.files->setRows(mapped(preview.signatureFiles, fileRow));
    signatures_.content->setRows(sampleRows(preview));
    keys_.files->setRows(mapped(preview.keyFiles, fileRow));
    keys_.content->setRows(keyRows(preview));
    keys_.summary->setText(preview.keyFiles.empty() ? QString() : keySummary(preview));
    signatures_.hint->setText(inputs_.looking() ? QString()
                                                : Ui::tr("Drop the files to verify here, or paste a token."));
    keys_.hint->setText(
        inputs_.looking()
            ? QString()
            : Ui::tr("Drop key files here, and only those keys count. Without any, nothing shows who signed."));
    for (const Side* side : {&signatures_, &keys_}) {
        side->tables->setVisible(side->files->rowCount() > 0);
        side->hint->setVisible(side->files->rowCount() == 0);
    }
    presentProblems();
}

void PreviewView::presentProblems() {
    const Preview& preview = inputs_.preview();
    Remedies remedies;
    for (const Note& problem : preview.problems)
        remedies.heed(problem);
    int count = 0;
    QStringList unchecked;
    for (const SampleRecord& record : preview.records) {
        if (record.candidates > 0 || record.row.verdict() == Verdict::Skipped)
            continue;
        ++count;
        remedies.heed(record.row.detail);
        remedies.addKeys = remedies.addKeys || record.row.reason == Reason::UnknownKey;
        // Each sentence once, with the first place that it is about.
        const QString why = sentence(record.row.detail);
        if (std::ranges::none_of(unchecked, [&](const QString& said) { return said.endsWith(why); }))
            unchecked << dotted({placeLabel(record.row), why});
    }
    const bool unmapped = preview.table && !preview.table->understood && preview.records.empty();
    remedies.mapColumns = preview.table && (remedies.mapColumns || unmapped);
    problems_->offer(remedyButtons(remedies, handlers_, false));
    QStringList passedOver;
    for (const PassedOverKey& key : preview.passedOver)
        passedOver << dotted(
            {shown(key.source), key.source.ends_with(key.name) ? QString() : shown(key.name), sentence(key.why)});

    if (unmapped && inputs_.reading().columns.empty())
        problems_->tell(
            Tone::Warning,
            Ui::tr("Which columns of %1 hold the signature and the message?").arg(fileName(preview.table->path)));
    else if (!preview.problems.empty())
        problems_->tell(Tone::Bad, Ui::tr("Not everything can be read"), sentences(preview.problems));
    else if (count > 0)
        problems_->tell(Tone::Warning, Ui::tr("%n of the first records will not be valid", nullptr, count), unchecked);
    else if (!passedOver.isEmpty())
        problems_->tell(Tone::Warning, Ui::tr("Some keys cannot be used and are passed over"), passedOver);
    else
        problems_->hide();
}

} // namespace sigmill::gui
