#pragma once

#include "frame/page.h"
#include "look/file_dialog.h"
#include "verify/inputs.h"
#include "verify/remedy_buttons.h"
#include "work/verification.h"

#include <QComboBox>
#include <QStackedWidget>

namespace sigmill::gui {

class HistoryView;
class OptionsBar;
class PreviewView;
class RunView;

/// Leads from the empty state over the preview to a run and its results, and back to earlier runs.
class VerifyPage : public Page {
public:
    VerifyPage(Devices& devices, BackgroundTasks& tasks);

    Inputs& inputs() { return inputs_; }
    void chooseFiles(Source::Use use);
    void chooseFolder();
    void findRecord();
    void showHistory();
    void chooseRun();
    /// Several files are the shares of one run.
    void openRun(const Paths& shares);
    /// As `Inputs::paste`, and says so if that fails.
    void paste(const QString& text, Source::Use use);

    bool canStart() const override;
    /// Verifies the inputs, or runs the demo or the reopened run again if that is what the page shows.
    void start() override;
    /// Starts as soon as the devices are listed.
    void runDemo();
    /// What the demo and the presentation sign with.
    KeyType demoKeys() const { return static_cast<KeyType>(demoKeys_->currentData().toInt()); }
    /// The demo gives way to whatever else the user wants.
    bool demoRunning() const { return running() && run_->request().demo(); }

    /// Of the latest run.
    Progress progress() const { return run_ ? run_->progress() : Progress(); }
    /// Whether the table has caught up with the run and its filters, and no run is being opened or about to start.
    bool settled() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class View : std::uint8_t { Inputs, Run, History };

    // In verify_exports.cpp.
    void addExports();
    void exportListed();
    void exportAll(const std::vector<Field>& fields);
    void exportReport();
    void exportRun();

    // In verify_remedies.cpp.
    RemedyHandlers runRemedies();
    RemedyHandlers previewRemedies();
    void takeInputsFromRun();
    void mapColumns();
    void askForKeys(const PathsChosen& chosen);

    void begin(Request request);
    void setRun(std::shared_ptr<Verification> run);
    void startWhenReady();
    void startIfPending();
    void follow();
    void followInputs();
    void showView(View view);
    void present() override;
    void presentRun();
    bool showsRun() const { return view_ == View::Run && run_; }
    bool finished() const { return showsRun() && !running() && run_->summary(); }

    Inputs inputs_;
    /// It stays while the other views are shown.
    std::shared_ptr<Verification> run_;
    View view_ = View::Inputs;
    bool leaveAfterRun_ = false;
    bool demoPending_ = false;
    bool startPending_ = false;
    /// What to do once the inputs have their preview.
    std::function<void()> afterPreview_;
    Worker opener_;

    QStackedWidget* views_;
    QComboBox* demoKeys_;
    QWidget* welcome_;
    OptionsBar* options_;
    PreviewView* preview_;
    QWidget* setup_;
    RunView* runView_;
    QWidget* runArea_;
    HistoryView* history_;
    QPushButton* back_;
    QPushButton* results_;
    QPushButton* clear_;
    QPushButton* historyButton_;
};

} // namespace sigmill::gui
