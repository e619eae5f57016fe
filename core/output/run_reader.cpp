#include "output/database.h"
#include "output/run_schema.h"
#include "output/saved_run.h"

#include <algorithm>

namespace sigmill {
namespace {

Error damagedRun(const std::filesystem::path& path) {
    return Error(Note(PHRASE("core", "%1 is not a saved run, or it is damaged."), path.string()));
}

Database openRun(const std::filesystem::path& path) {
    // Opening a pipe would wait for ever.
    if (std::error_code error; is_other(path, error))
        throw damagedRun(path);
    Database database(path, Database::Access::Read, path.string());
    const auto pragma = [&](const char* sql) {
        Statement value(database, sql);
        return value.next() ? value.integer(0) : 0;
    };
    if (pragma("PRAGMA application_id") != savedRunMark)
        throw damagedRun(path);
    if (const std::int64_t version = pragma("PRAGMA user_version"); version != savedRunVersion)
        throw Error(Note(PHRASE("core", "%1 is a saved run of version %2, which needs a newer Sigmill."), path.string(),
                         version));
    return database;
}

void forEachRow(Database& database, const std::string& table, const auto& take) {
    for (Statement row(database, "SELECT * FROM " + table); row.next();)
        take(row);
}

Reason storedReason(std::string_view text, const std::filesystem::path& path) {
    const auto* found = std::ranges::find(reasonTable, text, &ReasonFacts::name);
    if (found == reasonTable.end())
        throw damagedRun(path);
    return found->reason;
}

Agreement storedAgreement(const Statement& row, int first) {
    return {row.count(first), row.count(first + 1), row.count(first + 2), row.count(first + 3)};
}

void readCircumstances(Database& database, RunFacts& run, const std::filesystem::path& path) {
    Statement row(database, "SELECT * FROM run");
    if (!row.next())
        throw damagedRun(path);
    int column = 0;
    for (std::string* text : {&run.date, &run.host, &run.processor, &run.system, &run.version, &run.openSslVersion})
        *text = row.text(column++);
    run.folder = row.text(column++);
    Summary& summary = run.summary;
    summary.seconds = row.real(column++);
    summary.interrupted = row.integer(column++) != 0;
    summary.wrongAnswer = row.integer(column++) != 0;
    for (std::uint64_t* count : {&summary.counts.selfKeyed, &summary.inputBytes, &summary.totalBytes.emplace(),
                                 &run.keyCount, &summary.passedOver.files, &summary.passedOver.lines})
        *count = row.count(column++);
    forEachRow(database, "options", [&](const Statement& option) {
        run.options.push_back({std::string(option.text(0)), std::string(option.text(1))});
    });
    forEachRow(database, "arguments", [&](const Statement& argument) {
        (argument.text(0) == "keys" ? run.keyPaths : run.signaturePaths).emplace_back(argument.text(1));
    });
    forEachRow(database, "keys", [&](const Statement& key) {
        run.keys.push_back({std::string(key.text(0)), std::string(key.text(1)), std::string(key.text(2))});
    });
}

void readSummary(Database& database, Summary& summary, const std::filesystem::path& path) {
    forEachRow(database, "counts", [&](const Statement& row) {
        summary.counts.byReason[static_cast<std::size_t>(storedReason(row.text(1), path))] = row.count(2);
    });
    forEachRow(database, "key_counts", [&](const Statement& row) {
        summary.byKey.push_back({std::string(row.text(0)), {row.count(1), row.count(2), row.count(3), row.count(4)}});
    });
    forEachRow(database, "skipped_algorithms",
               [&](const Statement& row) { summary.skippedAlgorithms.emplace(row.text(0), row.count(1)); });
    forEachRow(database, "devices", [&](const Statement& row) {
        DeviceShare device{std::string(row.text(0)),
                           std::string(row.text(1)),
                           std::string(row.text(2)),
                           DeviceState::Preparing,
                           row.count(4),
                           storedAgreement(row, 5)};
        for (const DeviceState state :
             {DeviceState::Working, DeviceState::Resting, DeviceState::Failed, DeviceState::Wrong})
            device.state = name(state) == row.text(3) ? state : device.state;
        summary.agreement += device.agreement;
        summary.devices.push_back(std::move(device));
    });
    forEachRow(database, "notes", [&](const Statement& row) {
        for (const auto& [kind, notes] : noteListsOf(summary))
            if (row.text(0) == kind)
                notes->push_back(unpackedNote(row.text(2)));
    });
    forEachRow(database, "timeline", [&](const Statement& row) {
        summary.timeline.push_back({row.real(0), row.count(1)});
    });
}

void readSamples(Database& database, RunFacts& run) {
    const std::size_t devices = run.summary.devices.size();
    forEachRow(database, "agreement", [&](const Statement& row) {
        if (run.samples.size() < RateHistory::maxSamples)
            run.samples.push_back({row.real(0), std::vector<double>(devices), storedAgreement(row, 1)});
    });
    forEachRow(database, "rates", [&](const Statement& row) {
        if (row.count(0) - 1 < run.samples.size() && row.count(1) - 1 < devices)
            run.samples[row.count(0) - 1].rates[row.count(1) - 1] = row.real(2);
    });
}

RunFacts outlineOf(Database& database, const std::filesystem::path& path) {
    RunFacts run;
    readCircumstances(database, run, path);
    readSummary(database, run.summary, path);
    readSamples(database, run);
    return run;
}

} // namespace

RunFacts readRunOutline(const std::filesystem::path& path) {
    Database database = openRun(path);
    return outlineOf(database, path);
}

RunFacts readRunFacts(const std::filesystem::path& path) {
    Database database = openRun(path);
    RunFacts run = outlineOf(database, path);
    forEachRow(database, "inputs", [&](const Statement& row) {
        (row.text(0) == "keys" ? run.keyFiles : run.inputs)
            .push_back({row.text(1), row.count(2), row.integer(3), std::string(row.text(4))});
    });
    return run;
}

void readRunRecords(const std::filesystem::path& path, RecordList& records, const std::stop_token& stop) {
    Database database = openRun(path);
    const auto select = [](const std::string& table) {
        return "SELECT t.rowid, source, line, t.id, key, reason, algorithm, s.sentence FROM " + table +
               " t LEFT JOIN records r ON r.position = t.rowid LEFT JOIN sentences s ON s.id = r.sentence";
    };
    for (Statement row(database, select("failures") + " UNION ALL " + select("valid_records") + " ORDER BY 1");
         row.next();) {
        if (stop.stop_requested())
            throw Stopped();
        records.add(row.count(0) - 1, row.count(2), storedReason(row.text(5), path),
                    {row.text(1), row.text(3), row.text(4), row.text(6), row.text(7)});
    }
}

} // namespace sigmill
