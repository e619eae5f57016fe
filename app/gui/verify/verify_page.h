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
class RunView;

/// Leads from the empty state over the preview to a run and its results, and back to earlier runs.
class VerifyPage : public Page {
public:
    VerifyPage(Devices& devices, BackgroundTasks& tasks);

    Inputs& inputs() { return inputs_; }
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
    using Writer = std::function<void(const Verification&, const std::filesystem::path&, const std::stop_token&)>;
    void addExports();
    /// Writes the run that is shown in the background, unless the path is one of its inputs.
    std::function<void(const std::filesystem::path&)> saving(const Writer& write);
    void exportListed();
    void exportAll(const std::vector<Field>& fields);
    void exportReport();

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
    bool runGivesWay() const;
    void leaveRun();
    void showView(View view);
    void present() override;
    void presentRun();
    bool showsRun() const { return view_ == View::Run && run_; }
    bool finished() const { return showsRun() && !running() && run_->summary(); }

    Inputs inputs_;
    /// It stays while the other views are shown.
    std::shared_ptr<Verification> run_;
    View view_ = View::Inputs;
    bool startPending_ = false;
    Worker opener_;

    QStackedWidget* views_;
    QComboBox* demoKeys_;
    QWidget* welcome_;
    OptionsBar* options_;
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
