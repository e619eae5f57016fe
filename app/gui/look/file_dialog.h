// File dialogs that return at once and call back if the user accepts.
#pragma once

#include <QWidget>

#include <filesystem>
#include <functional>
#include <vector>

namespace sigmill::gui {

using PathsChosen = std::function<void(const std::vector<std::filesystem::path>&)>;

void askForFiles(QWidget* parent, const QString& title, const QString& filter, PathsChosen chosen);
void askForFolder(QWidget* parent, const QString& title, PathsChosen chosen);

struct FileType {
    QString title;
    QString suffix;
};
/// A name without a suffix gets that of the type chosen.
void askWhereToSave(QWidget* parent, const QString& title, const QString& stem, const std::vector<FileType>& types,
                    std::function<void(const std::filesystem::path&)> chosen);

} // namespace sigmill::gui
