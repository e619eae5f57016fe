#pragma once

#include "frame/page.h"
#include "look/banner.h"
#include "look/counter.h"
#include "look/text_table.h"
#include "probe/check/check.h"

#include <QSpinBox>

namespace sigmill::gui {

/// Runs the driver check on the ticked devices, and exports and replays reproducers.
class CheckPage : public Page {
public:
    CheckPage(Devices& devices, BackgroundTasks& tasks);

    void start() override;

private:
    struct Entry {
        Device device;
        CheckResult result;
    };

    /// With a `reproducer`, that takes the place of the checks.
    void run(const std::vector<Device>& devices, const std::filesystem::path& reproducer);
    void take(const Device& device, const CheckResult& result);
    void replay();
    void exportSelected();
    const Entry* selected() const;
    void present() override;
    void presentVerdict(std::size_t failed);
    void presentSelection();

    std::vector<Entry> entries_;
    Device device_;
    Note activity_;
    double done_ = 0;
    Outcome outcome_;

    QComboBox* scope_;
    QSpinBox* seed_;
    QPushButton* replay_;
    Banner* banner_;
    /// Indexed by CheckStatus.
    std::array<Counter*, 3> counters_;
    TextTable* rows_;
    QTableView* table_;
    QLabel* about_;
    QLabel* detail_;
    QPushButton* reproducer_;
};

} // namespace sigmill::gui
