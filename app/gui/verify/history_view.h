#pragma once

#include "frame/background_tasks.h"
#include "look/file_dialog.h"
#include "look/text_table.h"
#include "look/widgets.h"
#include "work/run_history.h"

namespace sigmill::gui {

/// The earlier runs, to open or to delete.
class HistoryView : public QFrame {
public:
    HistoryView(BackgroundTasks& tasks, PathsChosen open);

    /// Reads the folder in the background.
    void reload();
    /// Asks for a saved run from anywhere, or for the shares of one, and opens it.
    void chooseFile();

private:
    void present();
    void openCurrent();
    void askToDelete();

    BackgroundTasks& tasks_;
    PathsChosen open_;
    std::vector<PastRun> runs_;
    TextTable* model_;
    QTableView* view_;
    QLabel* empty_;
    QLabel* note_;
    QPushButton* openButton_;
    QPushButton* delete_;
    Worker worker_;
};

} // namespace sigmill::gui
