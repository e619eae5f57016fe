#pragma once

#include "benchmark/need_bar.h"
#include "devices/devices.h"
#include "look/banner.h"
#include "present/race_plan.h"
#include "verify/inputs.h"

#include <QDialog>

namespace sigmill::gui {

/// Where the presenter makes every choice, before the room sees anything. It keeps them for the next showing.
class SetupDialog : public QDialog {
public:
    /// The devices, the inputs and the sets must outlive it.
    SetupDialog(const Devices& devices, const Inputs& inputs, const std::vector<ResultSet>& sets, QWidget* parent);

    /// `problem` is what went wrong in the last showing, if anything.
    void ask(KeyType keyType, const Note& problem);
    RacePlan plan() const;

private:
    void listRecordings();
    /// The quickest recorded GPU, unless a GPU is ticked here. 0 for none.
    int usualRecording() const;
    void openRun(const std::filesystem::path& path);
    void present();

    const Devices& devices_;
    const Inputs& inputs_;
    const std::vector<ResultSet>& sets_;
    KeyType keyType_ = KeyType::Rsa;
    std::vector<RunFacts> history_;
    std::vector<RunFacts> opened_;
    std::vector<Recording> recordings_;
    /// The entry that the presenter chose, if any.
    QString chosen_;
    Banner* banner_;
    QLabel* work_;
    QComboBox* source_;
    QComboBox* recorded_;
    QDoubleSpinBox* volume_;
    QLineEdit* ownPrice_;
    QLineEdit* recordedPrice_;
    Worker lister_;
    Worker opener_;
};

} // namespace sigmill::gui
