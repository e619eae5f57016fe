#include "work/run_history.h"

#include "output/saved_run.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace sigmill::gui {
namespace {

QFileInfoList historyFiles(const QString& pattern) {
    return QDir(historyFolder()).entryInfoList({pattern}, QDir::Files | QDir::Hidden, QDir::Name | QDir::Reversed);
}

void pruneHistory(const std::filesystem::path& newest) {
    std::size_t count = 0;
    std::uint64_t bytes = 0;
    for (const QFileInfo& file : historyFiles("*.sigrun")) {
        bytes += static_cast<std::uint64_t>(file.size());
        if ((++count > maxPastRuns || bytes > maxHistoryBytes) && file.filesystemFilePath() != newest)
            QFile::remove(file.filePath());
    }
    // What a killed process left. A younger draft may be another window's.
    for (const QFileInfo& draft : historyFiles(".sigmill-*.part"))
        if (draft.lastModified().addDays(1) < QDateTime::currentDateTime())
            QFile::remove(draft.filePath());
}

} // namespace

std::filesystem::path historyFolder() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sigmill/runs")
        .filesystemPath();
}

std::vector<PastRun> listRuns() {
    std::vector<PastRun> runs;
    for (const QFileInfo& file : historyFiles("*.sigrun")) {
        PastRun& run = runs.emplace_back(PastRun{file.filesystemFilePath(), static_cast<std::uint64_t>(file.size())});
        try {
            run.facts = readRunOutline(run.path);
        } catch (const Error& error) {
            run.problem = error.note();
        }
    }
    return runs;
}

void addToHistory(const RunFacts& run, const RecordList& records) {
    // Ids may be personal data. If the folder cannot be made, the writer says why.
    std::error_code ignored;
    create_directories(historyFolder(), ignored);
    permissions(historyFolder(), std::filesystem::perms::owner_all, ignored);
    const QString stem = QDateTime::currentDateTimeUtc().toString("yyyyMMdd-HHmmss-zzz-") +
                         QString::number(QCoreApplication::applicationPid());
    const std::filesystem::path path = historyFolder() / (stem.toStdString() + std::string(savedRunSuffix));
    RunWriter(path).commit(run, records);
    pruneHistory(path);
}

void deleteKept(const std::filesystem::path& path) {
    std::error_code error;
    remove_all(path, error);
    if (error)
        throw Error(Note(PHRASE("core", "Cannot delete %1: %2"), path.string(), error.message()));
}

} // namespace sigmill::gui
