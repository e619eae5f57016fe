#include "benchmark/result_store.h"

#include "look/settings.h"
#include "look/text.h"
#include "system/atomic_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocale>
#include <QStandardPaths>

#include <algorithm>

namespace sigmill::gui {
namespace {

constexpr int tagLength = 12;

QDir resultsFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/sigmill/benchmarks"};
}

QString tagOf(const std::string& text) {
    return QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256)
        .toHex()
        .left(tagLength);
}

/// Another CPU, system or version of Sigmill gets another file, so that no result stands under a host that it is not
/// from.
std::filesystem::path ownResultsFile() {
    return toPath(resultsFolder().filePath(tagOf(toJson({thisHost(), {}})) + ".json"));
}

BenchResults readResults(const QString& path) {
    // Far more than any benchmark writes, and little enough to hold if the wrong file was chosen.
    constexpr qint64 longest = 16 << 20;
    QFile file(path);
    if (!file.open(QFile::ReadOnly))
        throw Error(Note(PHRASE("core", "Cannot read %1: %2"), path.toStdString(), file.errorString().toStdString()));
    try {
        return parseBenchResults(file.read(longest).toStdString());
    } catch (const Error& error) {
        throw Error(withCause(Note(PHRASE("core", "Cannot use %1."), path.toStdString()), error.note()));
    }
}

void writeResults(const std::filesystem::path& file, const BenchResults& results) {
    resultsFolder().mkpath(".");
    replaceFile(file, toJson(results));
}

/// A file that was opened is kept as "TAG-NAME.json", and one that was measured here as "TAG.json".
ResultSet keptSet(const QFileInfo& info) {
    ResultSet set{ResultSet::Origin::File, shown(info.completeBaseName().mid(tagLength + 1).toStdString()),
                  readResults(info.filePath()), toPath(info.filePath())};
    if (set.name.isEmpty())
        set.name = "Sigmill " + shown(set.content.host.version);
    return set;
}

/// The settings that hold the parts of a price.
auto priceKeys(const BenchHost& host, const BenchResult& device) {
    const QString tag = tagOf(host.name + '\n' + host.cpu + '\n' + std::to_string(host.cores) + '\n' + device.device +
                              '\n' + device.name);
    return std::array{std::pair{"v1/prices/" + tag, &Price::hourly},
                      std::pair{"v1/purchases/" + tag, &Price::purchase}};
}

} // namespace

StoredResults storedResults() {
    StoredResults stored{{{.content = {thisHost(), {}}, .file = ownResultsFile()}}, {}};
    for (const QFileInfo& info : resultsFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        try {
            if (ResultSet set = keptSet(info); set.file == stored.sets.front().file)
                stored.sets.front().content = std::move(set.content);
            else
                stored.sets.push_back(std::move(set));
        } catch (const Error& error) {
            stored.problems.push_back(error.note());
        }
    }
    for (const QFileInfo& info : QDir(":/reference").entryInfoList())
        stored.sets.push_back(
            {ResultSet::Origin::Reference, info.completeBaseName().toUpper(), readResults(info.filePath())});
    return stored;
}

void mergeResult(BenchResults& machine, const BenchResult& result) {
    // The user's files have changed since those were measured.
    std::erase_if(machine.results, [&](const BenchResult& old) {
        return !old.input.empty() && old.input == result.input && old.pool > 0 && result.pool > 0 &&
               old.pool != result.pool;
    });
    const auto earlier = std::ranges::find_if(machine.results, [&](const BenchResult& old) {
        return old.isSameDevice(result) && old.stage == result.stage && old.input == result.input &&
               BenchCase::of(old, machine) == BenchCase::of(result, machine);
    });
    if (earlier == machine.results.end())
        machine.results.push_back(result);
    else
        *earlier = result;
}

void storeResult(const BenchResult& result) {
    // Read again, since another window may have added to it.
    const std::filesystem::path file = ownResultsFile();
    BenchResults own = QFile::exists(fromPath(file)) ? readResults(fromPath(file)) : BenchResults{thisHost(), {}};
    mergeResult(own, result);
    writeResults(file, own);
}

ResultSet importResults(const std::filesystem::path& path) {
    const BenchResults results = readResults(fromPath(path));
    const QString tag = tagOf(toJson(results));
    if (const QFileInfoList same = resultsFolder().entryInfoList({tag + "-*.json"}); !same.isEmpty())
        return keptSet(same.front());
    const QFileInfo copy(resultsFolder(), tag + '-' + fromPath(path.filename()).right(50) + ".json");
    writeResults(toPath(copy.filePath()), results);
    return keptSet(copy);
}

Price priceOf(const BenchHost& host, const BenchResult& device) {
    Price price;
    for (const auto& [key, part] : priceKeys(host, device))
        if (const QVariant amount = windowSettings().value(key); amount.isValid())
            price.*part = amount.toDouble();
    return price;
}

void setPrice(const BenchHost& host, const BenchResult& device, const Price& price) {
    for (const auto& [key, part] : priceKeys(host, device))
        if (const std::optional<double>& amount = price.*part)
            windowSettings().setValue(key, *amount);
        else
            windowSettings().remove(key);
}

Need storedNeed() {
    const QSettings settings = windowSettings();
    const Need usual;
    return {settings.value("v1/need/volume", usual.volume).toDouble(),
            settings.value("v1/need/deadline", usual.deadline).toDouble(),
            settings.value("v1/need/jobsAYear", usual.jobsAYear).toDouble()};
}

QString currency() {
    for (const QString& symbol : {windowSettings().value("v1/currency").toString(), QLocale::system().currencySymbol()})
        if (!symbol.isEmpty())
            return symbol;
    return "$";
}

void storeNeed(const Need& need, const QString& currency) {
    QSettings settings = windowSettings();
    settings.setValue("v1/need/volume", need.volume);
    settings.setValue("v1/need/deadline", need.deadline);
    settings.setValue("v1/need/jobsAYear", need.jobsAYear);
    settings.setValue("v1/currency", currency);
}

} // namespace sigmill::gui
