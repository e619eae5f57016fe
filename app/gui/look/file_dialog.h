// File dialogs that return at once and call back if the user accepts.
#pragma once

#include "work/verification.h"

#include <QWidget>

namespace sigmill::gui {

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 std::function<void(const Paths&)> chosen);
void askForFolder(QWidget* parent, const QString& title, std::function<void(const Paths&)> chosen);

struct FileType {
    QString title;
    QString suffix;
};
/// A name without a suffix gets that of the type chosen.
void askWhereToSave(QWidget* parent, const QString& title, const QString& stem, const std::vector<FileType>& types,
                    std::function<void(const std::filesystem::path&)> chosen);

} // namespace sigmill::gui
