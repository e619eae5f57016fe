#include "output/database.h"
#include "output/run_schema.h"
#include "output/saved_run.h"

#include <algorithm>
#include <functional>

namespace sigmill {
namespace {

Error damagedRun(const std::filesystem::path& path) {
    return Error(Note(PHRASE("core", "%1 is not a saved run, or it is damaged."), path.string()));
}

/// A saved run that has exactly our schema, so that reading it computes nothing.
class SavedRun {
public:
    explicit SavedRun(const std::filesystem::path& file)
        : path(file), database(notPipe(file), Database::Access::Read, file.string()),
          version(pragma("PRAGMA user_version")) {
        if (pragma("PRAGMA application_id") != savedRunMark || version < 1)
            throw damagedRun(path);
        if (version > savedRunVersion)
            throw Error(Note(PHRASE("core", "%1 is a saved run of version %2, which needs a newer Sigmill."),
                             path.string(), version));
        std::string expected = runSchema;
        for (const auto& [since, columns] : addedColumns)
            if (version < since)
                expected.erase(expected.find(columns), columns.size());
        std::string found = "\n";
        forEachRow(
            "sqlite_master", [&](const Statement& row) { found.append(row.text(4)).append(";\n"); }, fewRows);
        if (found != expected)
            throw damagedRun(path);
    }

    /// Far more than a table has that does not grow with the input.
    static constexpr std::size_t fewRows = 10'000;

    void forEachRow(const std::string& table, const std::function<void(const Statement&)>& take,
                    std::size_t mostRows = SIZE_MAX) {
        for (Statement row(database, "SELECT * FROM " + table); row.next();) {
            // Pages that are linked many times would let a small file hold any number of rows.
            bytesRead_ += row.leastRowSize();
            if (mostRows-- == 0 || bytesRead_ > database.fileSize())
                throw damagedRun(path);
            take(row);
        }
    }

    const std::filesystem::path path;
    Database database;
    const std::int64_t version;

private:
    /// Opening a pipe would wait for ever.
    static const std::filesystem::path& notPipe(const std::filesystem::path& file) {
        if (std::error_code error; is_other(file, error))
            throw damagedRun(file);
        return file;
    }

    std::int64_t pragma(const char* sql) {
        Statement value(database, sql);
        return value.next() ? value.integer(0) : 0;
    }

    std::uint64_t bytesRead_ = 0;
};

Reason storedReason(std::string_view text, const std::filesystem::path& path) {
    const auto* found = std::ranges::find(reasonTable, text, &ReasonFacts::name);
    if (found == reasonTable.end())
        throw damagedRun(path);
    return found->reason;
}

/// Version 1 has no tags. These are all of its sentences whose first value is a key that is not loaded.
std::string withMissingKeyTag(std::string_view packed) {
    constexpr std::array openings{"No loaded key is named %1", "No keys are loaded, and the record names %1",
                                  "The issuer %1 ", "The DNSKEY %1 ", "The key %1 "};
    const bool names = std::ranges::any_of(openings, [&](const char* opening) { return packed.starts_with(opening); });
    return names ? packedNote(unpackedNote(packed).tagged(NoteTag::MissingKey)) : std::string(packed);
}

Agreement storedAgreement(const Statement& row, int first) {
    return {row.count(first), row.count(first + 1), row.count(first + 2), row.count(first + 3)};
}

void readCircumstances(SavedRun& file, RunFacts& run) {
    Statement row(file.database, "SELECT * FROM run");
    if (!row.next())
        throw damagedRun(file.path);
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
    summary.passedOver.excluded = file.version >= 2 ? row.count(column++) : 0;
    if (file.version >= 3) {
        run.shares = row.count(column++);
        run.inputDigest = row.text(column);
    }
    file.forEachRow("options", [&](const Statement& option) {
        run.options.push_back({std::string(option.text(0)), std::string(option.text(1))});
    });
    file.forEachRow("arguments", [&](const Statement& argument) {
        (argument.text(0) == "keys" ? run.keyPaths : run.signaturePaths).emplace_back(argument.text(1));
    });
    file.forEachRow("keys", [&](const Statement& key) {
        run.keys.push_back({std::string(key.text(0)), std::string(key.text(1)), std::string(key.text(2))});
    });
}

void readSummary(SavedRun& file, Summary& summary) {
    file.forEachRow("counts", [&](const Statement& row) {
        summary.counts.byReason[static_cast<std::size_t>(storedReason(row.text(1), file.path))] = row.count(2);
    });
    file.forEachRow("key_counts", [&](const Statement& row) {
        summary.byKey.push_back({std::string(row.text(0)), {row.count(1), row.count(2), row.count(3), row.count(4)}});
    });
    file.forEachRow("skipped_algorithms",
                    [&](const Statement& row) { summary.skippedAlgorithms.emplace(row.text(0), row.count(1)); });
    file.forEachRow(
        "devices",
        [&](const Statement& row) {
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
        },
        SavedRun::fewRows);
    file.forEachRow("notes", [&](const Statement& row) {
        for (const auto& [kind, notes] : noteListsOf(summary))
            if (row.text(0) == kind)
                notes->push_back(unpackedNote(row.text(2)));
    });
    file.forEachRow("timeline", [&](const Statement& row) { summary.timeline.push_back({row.real(0), row.count(1)}); });
}

void readSamples(SavedRun& file, RunFacts& run) {
    const std::size_t devices = run.summary.devices.size();
    file.forEachRow("agreement", [&](const Statement& row) {
        if (run.samples.size() < RateHistory::maxSamples)
            run.samples.push_back({row.real(0), std::vector<double>(devices), storedAgreement(row, 1)});
    });
    file.forEachRow("rates", [&](const Statement& row) {
        if (row.count(0) - 1 < run.samples.size() && row.count(1) - 1 < devices)
            run.samples[row.count(0) - 1].rates[row.count(1) - 1] = row.real(2);
    });
}

RunFacts outlineOf(SavedRun& file) {
    RunFacts run;
    readCircumstances(file, run);
    readSummary(file, run.summary);
    readSamples(file, run);
    return run;
}

} // namespace

RunFacts readRunOutline(const std::filesystem::path& path) {
    SavedRun file(path);
    return outlineOf(file);
}

RunFacts readRunFacts(const std::filesystem::path& path) {
    SavedRun file(path);
    RunFacts run = outlineOf(file);
    file.forEachRow("inputs", [&](const Statement& row) {
        (row.text(0) == "keys" ? run.keyFiles : run.inputs)
            .push_back({row.text(1), row.count(2), row.integer(3), std::string(row.text(4))});
    });
    return run;
}

void readRunRecords(const std::filesystem::path& path, RecordList& records, const std::stop_token& stop) {
    readRunRecords(path, std::bind_front(&RecordList::add, &records), stop);
}

void readRunRecords(const std::filesystem::path& path, const TakeSavedRecord& take, const std::stop_token& stop) {
    SavedRun file(path);
    const std::string names = file.version >= 3 ? "subject, issuer" : "'', ''";
    const auto select = [&](const std::string& table) {
        return "SELECT t.rowid, source, line, t.id, key, reason, algorithm, s.sentence, " + names + " FROM " + table +
               " t LEFT JOIN records r ON r.position = t.rowid LEFT JOIN sentences s ON s.id = r.sentence";
    };
    const ListLimits limits;
    std::size_t rowsLeft = limits.failures + limits.valid;
    for (Statement row(file.database, select("failures") + " UNION ALL " + select("valid_records") + " ORDER BY 1");
         row.next();) {
        throwIfStopped(stop);
        if (rowsLeft-- == 0)
            throw damagedRun(path);
        const Reason reason = storedReason(row.text(5), path);
        const bool lacksTag = file.version == 1 && reason == Reason::UnknownKey;
        const std::string migrated = lacksTag ? withMissingKeyTag(row.text(7)) : "";
        take(row.count(0) - 1, row.count(2), reason,
             {row.text(1), row.text(3), row.text(4), row.text(6), lacksTag ? migrated : row.text(7), row.text(8),
              row.text(9)});
    }
}

} // namespace sigmill
