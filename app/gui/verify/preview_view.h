#pragma once

#include "frame/background_tasks.h"
#include "look/banner.h"
#include "look/text_table.h"
#include "verify/inputs.h"
#include "verify/remedy_buttons.h"

namespace sigmill::gui {

/// The first records: their id, their key, and how they are read.
TextTable::Rows sampleRows(const Preview& preview);

/// Asks for files or a folder, and adds them.
void chooseFiles(QWidget* parent, Inputs& inputs, Source::Use use);
void chooseFolder(QWidget* parent, Inputs& inputs, Source::Use use);

/// What was recognised in the inputs: their files, the keys, the first records, and any problem.
class PreviewView : public QWidget {
public:
    PreviewView(Inputs& inputs, BackgroundTasks& tasks, RemedyHandlers handlers);

private:
    /// The card of the keys or of the signatures.
    struct Side {
        QLabel* summary;
        TextTable* files;
        TextTable* content;
        QWidget* tables;
        /// Takes the place of the tables while there is no file.
        QLabel* hint;
    };

    QWidget* makeSide(Side& side, Source::Use use, QTableView* content);
    QPushButton* makeAddButton(Source::Use use);
    void present();
    void presentProblems();

    Inputs& inputs_;
    BackgroundTasks& tasks_;
    RemedyHandlers handlers_;
    Banner* problems_;
    Side signatures_{};
    Side keys_{};
};

} // namespace sigmill::gui
