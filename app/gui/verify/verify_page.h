#pragma once

#include "frame/page.h"
#include "output/rate_history.h"
#include "verify/inputs.h"

#include <QComboBox>
#include <QStackedWidget>

namespace sigmill::gui {

class OptionsBar;
class PreviewView;
class RunView;

/// Leads from the empty state over the preview to a run and its results.
class VerifyPage : public Page {
public:
    VerifyPage(Devices& devices, BackgroundTasks& tasks);

    Inputs& inputs() { return inputs_; }
    void chooseFiles(Source::Use use);
    void chooseFolder();
    void findRecord();

    bool canStart() const override;
    /// Verifies the inputs, or runs the demo again if that is what the page shows.
    void start() override;
    /// Starts as soon as the devices are listed.
    void runDemo();
    /// What the demo and the presentation sign with.
    KeyType demoKeys() const { return static_cast<KeyType>(demoKeys_->currentData().toInt()); }
    /// The demo gives way to whatever else the user wants.
    bool demoRunning() const { return running() && run_->request().demo(); }

    /// Of the run that is shown.
    const Progress& progress() const { return progress_; }

private:
    void addExports();
    void exportListed();
    void exportAll();
    void exportReport();
    void saveReport(const std::shared_ptr<const Verification>& run, const std::filesystem::path& path);

    void begin(Request request);
    void follow(bool last);
    void followInputs();
    void leaveRun();
    void present() override;
    void presentRun();
    std::optional<double> shareDone() const;
    bool finished() const { return run_ && !running() && run_->summary(); }

    Inputs inputs_;
    std::shared_ptr<Verification> run_;
    Progress progress_;
    RateHistory history_;
    bool stopped_ = false;
    bool leaveAfterRun_ = false;
    bool demoPending_ = false;

    QStackedWidget* views_;
    QComboBox* demoKeys_;
    QWidget* welcome_;
    OptionsBar* options_;
    PreviewView* preview_;
    QWidget* setup_;
    RunView* runView_;
    QPushButton* back_;
    QPushButton* clear_;
};

} // namespace sigmill::gui
