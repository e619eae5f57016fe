// What the Verify page does when a remedy is chosen.
#include "verify/verify_page.h"

#include "verify/column_dialog.h"
#include "verify/key_menu.h"
#include "verify/options_bar.h"
#include "work/key_sets.h"

namespace sigmill::gui {

void VerifyPage::takeInputsFromRun() {
    inputs_.borrow(run_->request());
    showView(View::Inputs);
}

void VerifyPage::mapColumns() {
    if (inputs_.preview().table)
        (new ColumnDialog(inputs_, this))->open();
}

void VerifyPage::askForKeys(const PathsChosen& chosen) {
    const auto askForKeyFiles = [this, chosen] { askForFiles(this, Ui::tr("Add keys"), {}, chosen); };
    if (listKeySets().empty())
        return askForKeyFiles();
    auto* menu = new QMenu(this);
    menu->setObjectName("keySet");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    addKeySets(menu, chosen);
    menu->addSeparator();
    menu->addAction(Ui::tr("Files…"), this, askForKeyFiles);
    const QWidget* asker = views_->currentWidget()->findChild<QWidget*>("supplyKeys");
    menu->popup(asker->mapToGlobal(asker->rect().bottomLeft()));
}

RemedyHandlers VerifyPage::previewRemedies() {
    return {.addKeys = [this] { askForKeys([this](const Paths& paths) { inputs_.add(paths, Source::Use::Keys); }); },
            .mapColumns = [this] { mapColumns(); },
            .nameOrigin = [this] { options_->focusOrigin(); },
            .readWith =
                [this](const auto& edit) {
                    ReadOptions reading = inputs_.reading();
                    edit(reading);
                    inputs_.setReading(std::move(reading));
                }};
}

/// The same on the files and options of the run that is shown, which then starts again if nothing is left to ask.
RemedyHandlers VerifyPage::runRemedies() {
    return {.addKeys =
                [this] {
                    askForKeys([this](const Paths& paths) {
                        takeInputsFromRun();
                        inputs_.add(paths, Source::Use::Keys);
                        startWhenReady();
                    });
                },
            .mapColumns =
                [this] {
                    takeInputsFromRun();
                    // The next change brings their preview.
                    connect(&inputs_, &Inputs::changed, this, &VerifyPage::mapColumns, Qt::SingleShotConnection);
                },
            .nameOrigin =
                [this] {
                    takeInputsFromRun();
                    options_->focusOrigin();
                },
            .readWith =
                [this](const auto& edit) {
                    takeInputsFromRun();
                    previewRemedies().readWith(edit);
                    startWhenReady();
                }};
}

} // namespace sigmill::gui
