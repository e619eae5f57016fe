#include "verify/key_menu.h"

#include "look/question.h"
#include "look/widgets.h"
#include "work/key_sets.h"
#include "work/run_history.h"

#include <QDialog>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace sigmill::gui {
namespace {

QString keysInFull(const Preview& preview) {
    QStringList keys;
    for (const KeySummary& key : preview.keys)
        keys << dotted({shown(key.name), keyLabel(*key.key)}) + "\nSHA-256 " + shown(key.fingerprint);
    if (preview.keyCount > preview.keys.size())
        keys << Ui::tr("Further keys: %1").arg(countLabel(preview.keyCount - preview.keys.size()));
    return keys.join("\n\n");
}

/// Shows the keys once more, since from now on they are trusted by a name alone.
void askToKeep(QWidget* parent, Inputs& inputs, BackgroundTasks& tasks) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Ui::tr("Keep these keys"));
    auto* keys = new QPlainTextEdit(keysInFull(inputs.preview()));
    identify(keys, "keptKeys", Ui::phrase("Keys"));
    setRole(keys, "bare");
    showLiterally(keys);
    keys->setReadOnly(true);
    keys->setTabChangesFocus(true);
    auto* name = new QLineEdit;
    identify(name, "keySetName", Ui::phrase("Name of a new set, or of one to add them to"));
    QPushButton* keep = button(
        "keepKeySet", Ui::phrase("Keep"), [dialog] { dialog->accept(); }, "primary");
    keep->setDefault(true);
    keep->setEnabled(false);
    QObject::connect(name, &QLineEdit::textChanged, keep,
                     [keep](const QString& text) { keep->setEnabled(!text.trimmed().isEmpty()); });
    QLabel* advice = paragraph(
        Ui::phrase(
            "Compare the fingerprints with those that their owners publish. A set counts only when you choose it."),
        "quiet");
    dialog->setLayout(
        column({advice,
                {card(column({keys}), 8), 1},
                field(name),
                row({{}, button("cancelKeySet", Ui::phrase("Cancel"), [dialog] { dialog->reject(); }), keep}, 8)},
               gap, {14, 12, 14, 12}));
    dialog->resize(780, 340);
    name->setFocus();
    QObject::connect(dialog, &QDialog::accepted, &tasks, [&tasks, name, files = inputs.request().keys] {
        const QString chosen = name->text().trimmed();
        tasks.run([=](const Worker::Link&) { addToKeySet(chosen.toStdString(), files); },
                  [&tasks, chosen] { tasks.tell(Tone::Good, Ui::tr("The keys are kept as “%1”.").arg(chosen)); });
    });
    dialog->open();
}

} // namespace

void addKeySets(QMenu* menu, const PathsChosen& chosen) {
    for (const std::filesystem::path& set : listKeySets())
        menu->addAction(fileName(set).replace('&', "&&"), menu, [chosen, set] { chosen({set}); })
            ->setObjectName(menu->objectName() + ' ' + fileName(set));
}

void addKeySetEntries(QMenu* menu, QWidget* window, Inputs& inputs, BackgroundTasks& tasks) {
    // `QMenu::clear` leaves these.
    qDeleteAll(menu->findChildren<QMenu*>());
    addKeySets(menu, [&inputs](const Paths& set) { inputs.add(set, Source::Use::Keys); });
    menu->addSeparator();
    QAction* keep = menu->addAction(Ui::tr("Keep these keys as a set…"), menu,
                                    [&inputs, &tasks, window] { askToKeep(window, inputs, tasks); });
    keep->setObjectName("keepKeys");
    keep->setEnabled(!inputs.looking() && inputs.preview().keyCount > 0 && !inputs.request().pasted.keys);

    QMenu* unwanted = menu->addMenu(Ui::tr("Delete a set"));
    unwanted->setObjectName("deleteKeySet");
    addKeySets(unwanted, [&inputs, &tasks, window](const Paths& sets) {
        const std::filesystem::path& set = sets.front();
        askBefore(
            window, Ui::tr("Delete the key set “%1”?").arg(fileName(set)),
            Ui::tr("The files that it was made from stay as they are."), Ui::tr("Delete"), [&inputs, &tasks, set] {
                tasks.run([set](const Worker::Link&) { deleteKept(set); }, [&inputs, set] { inputs.remove(set); });
            });
    });
    unwanted->setEnabled(!unwanted->isEmpty());
}

} // namespace sigmill::gui
