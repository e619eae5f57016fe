// What the Verify page does when a remedy is chosen.
#include "verify/verify_page.h"

#include "look/file_dialog.h"
#include "verify/column_dialog.h"
#include "verify/options_bar.h"

namespace sigmill::gui {

void VerifyPage::takeInputsFromRun() {
    inputs_.restore(run_->request());
}

void VerifyPage::mapColumns() {
    if (inputs_.preview().table)
        (new ColumnDialog(inputs_, this))->open();
}

RemedyHandlers VerifyPage::previewRemedies() {
    return {.addKeys = [this] { chooseFiles(Source::Use::Keys); },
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
    const auto startWhenReady = [this] {
        afterPreview_ = [this] {
            if (canStart())
                start();
        };
    };
    return {.addKeys =
                [=, this] {
                    askForFiles(this, Ui::tr("Add keys and run again"), {}, [=, this](const Paths& paths) {
                        takeInputsFromRun();
                        inputs_.add(paths, Source::Use::Keys);
                        startWhenReady();
                    });
                },
            .mapColumns =
                [this] {
                    takeInputsFromRun();
                    afterPreview_ = [this] { mapColumns(); };
                },
            .nameOrigin =
                [this] {
                    takeInputsFromRun();
                    options_->focusOrigin();
                },
            .readWith =
                [=, this](const auto& edit) {
                    takeInputsFromRun();
                    previewRemedies().readWith(edit);
                    startWhenReady();
                }};
}

} // namespace sigmill::gui
