#pragma once

#include "look/banner.h"
#include "look/text_table.h"
#include "look/widgets.h"
#include "verify/inputs.h"

#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>

namespace sigmill::gui {

/// Asks which of a table's headings is what, and shows how its first records would then be read.
class ColumnDialog : public QDialog {
public:
    /// For inputs whose preview has a table. It deletes itself.
    ColumnDialog(Inputs& inputs, QWidget* parent);

private:
    /// A heading, and which of the documented columns it stands for.
    struct Role {
        QComboBox* heading;
        QComboBox* column;
    };

    void addRole(QGridLayout* grid, const char* name, Phrase title, const std::vector<Choice>& columns);
    std::vector<Choice> headingChoices(Phrase none) const;
    TableMapping mapping() const;
    void look();
    void present(const Preview& preview);

    Inputs& inputs_;
    const TableHeadings table_;
    std::vector<Role> roles_;
    QLineEdit* template_;
    QComboBox* kept_;
    Banner* problem_;
    TextTable* sample_;
    QPushButton* use_;
    Worker worker_;
};

} // namespace sigmill::gui
