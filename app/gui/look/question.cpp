#include "look/question.h"

#include <QMessageBox>
#include <QPushButton>

namespace sigmill::gui {

void askBefore(QWidget* parent, const QString& question, const QString& consequence, const QString& action,
               std::function<void()> confirmed) {
    auto* box = new QMessageBox(QMessageBox::NoIcon, "Sigmill", question, QMessageBox::Cancel, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setInformativeText(consequence);
    box->button(QMessageBox::Cancel)->setObjectName("decline");
    QPushButton* confirm = box->addButton(action, QMessageBox::DestructiveRole);
    confirm->setObjectName("confirm");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(confirm, &QPushButton::clicked, parent, std::move(confirmed), Qt::QueuedConnection);
    box->open();
}

} // namespace sigmill::gui
