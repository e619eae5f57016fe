#include "output/database.h"
#include "output/run_schema.h"
#include "output/saved_run.h"

#include <fmt/format.h>

#include <utility>

namespace sigmill {
namespace {

void insertRow(Database& database, std::string_view table, const auto&... values) {
    std::string marks;
    for (std::size_t index = 0; index < sizeof...(values); ++index)
        marks += index == 0 ? "?" : ",?";
    Statement(database, fmt::format("INSERT INTO {} VALUES ({})", table, marks)).run(values...);
}

void writeCircumstances(Database& database, const RunFacts& run) {
    const Summary& summary = run.summary;
    insertRow(database, "run", run.date, run.host, run.processor, run.system, run.version, run.openSslVersion,
              run.folder.string(), summary.seconds, summary.interrupted, summary.wrongAnswer, summary.counts.selfKeyed,
              summary.inputBytes, summary.totalBytes.value_or(0), run.keyCount, summary.passedOver.files,
              summary.passedOver.lines, summary.passedOver.excluded, run.shares, run.inputDigest);
    for (const RunOption& option : run.options)
        insertRow(database, "options", option.name, option.value);
    Statement argument(database, "INSERT INTO arguments VALUES (?,?)");
    Statement input(database, "INSERT INTO inputs VALUES (?,?,?,?,?)");
    for (const bool keys : {false, true}) {
        const std::string_view role = keys ? "keys" : "signatures";
        for (const std::filesystem::path& path : keys ? run.keyPaths : run.signaturePaths)
            argument.run(role, path.string());
        for (const RunFile& file : keys ? run.keyFiles : run.inputs)
            input.run(role, file.path.string(), file.bytes, file.modified, file.sha256);
    }
    for (const RunKey& key : run.keys)
        insertRow(database, "keys", keptText(key.name), key.kind, key.fingerprint);
}

void writeSummary(Database& database, const Summary& summary) {
    for (const ReasonFacts& facts : reasonTable)
        if (const std::uint64_t count = summary.counts.of(facts.reason); count > 0)
            insertRow(database, "counts", name(facts.verdict), facts.name, count);
    for (const auto& [key, counts] : summary.byKey)
        insertRow(database, "key_counts", keptText(key), counts[0], counts[1], counts[2], counts[3]);
    for (const auto& [algorithm, count] : summary.skippedAlgorithms)
        insertRow(database, "skipped_algorithms", keptText(algorithm), count);
    for (const DeviceShare& device : summary.devices)
        insertRow(database, "devices", device.id, device.name, device.variant, name(device.state), device.records,
                  device.agreement.bothAccepted, device.agreement.bothRejected, device.agreement.onlyDeviceAccepted,
                  device.agreement.onlyOpenSslAccepted);
    for (const auto& [kind, notes] : noteListsOf(summary))
        for (const Note& note : *notes)
            insertRow(database, "notes", kind, unpackedNote(packedNote(note)).english(), packedNote(note));
    for (const Milestone& milestone : summary.timeline)
        insertRow(database, "timeline", milestone.seconds, milestone.records);
}

void writeSamples(Database& database, const std::vector<RateSample>& samples) {
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const auto& [seconds, rates, agreement] = samples[index];
        insertRow(database, "agreement", seconds, agreement.bothAccepted, agreement.bothRejected,
                  agreement.onlyDeviceAccepted, agreement.onlyOpenSslAccepted);
        for (std::size_t device = 0; device < rates.size(); ++device)
            insertRow(database, "rates", index + 1, device + 1, rates[device]);
    }
}

void writeRecords(Database& database, const RecordList& list) {
    constexpr std::string_view columns = "(rowid,source,line,id,key,verdict,reason,detail) VALUES (?,?,?,?,?,?,?,?)";
    Statement failure(database, fmt::format("INSERT INTO failures {}", columns));
    Statement valid(database, fmt::format("INSERT INTO valid_records {}", columns));
    Statement more(database, "INSERT INTO records VALUES (?,?,?,?,?)");
    Statement sentence(database, "INSERT OR IGNORE INTO sentences VALUES (?,?)");
    std::optional<TextId> lastDetail;
    std::string english;
    for (std::size_t index = 0; index < list.size(); ++index) {
        const ListedRecord& record = list[index];
        const Reason reason = record.reason;
        const TextId detail = record.detail;
        if (std::exchange(lastDetail, detail) != detail) {
            english = unpackedNote(list.text(detail)).english();
            sentence.run(detail, list.text(detail));
        }
        (reason == Reason::None ? valid : failure)
            .run(record.position + 1, list.text(record.source), record.line, record.id,
                 list.text(record.keyIsMissing ? 0 : record.key), name(verdictOf(reason)), name(reason), english);
        more.run(record.position + 1, list.text(record.algorithm), detail, record.subject, list.text(record.issuer));
    }
}

} // namespace

RunWriter::RunWriter(std::filesystem::path path)
    : path_(std::move(path)), file_(path_, AtomicFile::Readers::OwnerAlone) {
    if (file_.isDirect())
        throw Error(Note(PHRASE("core", "A run is saved to a regular file, and %1 is none."), path_.string()));
}

void RunWriter::commit(const RunFacts& run, const RecordList& records) {
    {
        Database database(file_.draft(), Database::Access::Write, path_.string());
        // The draft needs no journal, since it is thrown away unless all goes well.
        database.execute(fmt::format("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA application_id = {};"
                                     "PRAGMA user_version = {}; BEGIN; {}",
                                     savedRunMark, savedRunVersion, runSchema)
                             .c_str());
        writeCircumstances(database, run);
        writeSummary(database, run.summary);
        writeSamples(database, run.samples);
        writeRecords(database, records);
        database.execute("COMMIT");
    }
    file_.commit();
}

} // namespace sigmill
