#include "work/record_lookup.h"

#include "crypto/family.h"
#include "files/source.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

/// Calls `take` with each chunk and the position of its first record, until that returns false.
void readAgain(const Verification& run, const std::stop_token& stop, const auto& take) {
    if (!run.request().repeatable())
        throw Error(Note(PHRASE("core", "The input was no file, so it cannot be read again.")));
    requireUnchanged(*run.facts(), stop);
    ReadOptions reading = run.request().reading;
    reading.keys = run.keys(stop);
    reading.keepEvidence = reading.keepFields = true;
    const std::unique_ptr<Input> input = openInput(run.request().signatures, std::move(reading));
    Chunk chunk;
    for (std::uint64_t position = 0; input->read(chunk, 4096, stop) && take(chunk, position);)
        position += chunk.records.size();
}

void decideWithOpenSsl(Chunk& chunk, Record& record) {
    if (record.attemptCount == 0)
        return;
    if (record.voucher != 0)
        decideWithOpenSsl(chunk, *(&record - record.voucher));
    bool accepted = false;
    for (std::uint32_t index = 0; index < record.attemptCount && !accepted; ++index) {
        const Attempt& attempt = chunk.batch[record.firstAttempt + index];
        const PublicKey& key = chunk.batch.key(attempt);
        accepted = familyRow(key.family())
                       .openSslVerifier(key)
                       ->accepts(attempt.algorithm, chunk.batch.signature(attempt), chunk.batch.payload(attempt));
        record.key = accepted ? attempt.key : record.key;
    }
    record.reason = chunk.reasonOnceDecided(record, accepted);
}

/// Keeps the listed records around it too, since those are looked at next.
std::shared_ptr<const KeptRecord> readRecordAgain(const Verification& run, std::size_t wanted,
                                                  const std::stop_token& stop) {
    constexpr std::size_t reach = 50;
    const RecordList& list = run.records();
    const std::size_t end = std::min(list.size(), wanted + reach);
    std::size_t next = wanted - std::min(wanted, reach);
    std::map<std::uint64_t, std::shared_ptr<const KeptRecord>> found;
    readAgain(run, stop, [&](Chunk& chunk, std::uint64_t first) {
        for (; next < end && list[next].position - first < chunk.records.size(); ++next) {
            Record& record = chunk.records[list[next].position - first];
            decideWithOpenSsl(chunk, record);
            if (record.line == list[next].line && keptText(chunk.view(record.id)) == list[next].id &&
                record.verdict() == verdictOf(list[next].reason))
                found.emplace(list[next].position, std::make_shared<const KeptRecord>(chunk, record));
        }
        return next <= wanted;
    });
    const auto record = found.find(list[wanted].position);
    if (record == found.end())
        throw Error(Note(PHRASE("core", "The files no longer give this record with this verdict.")));
    std::shared_ptr<const KeptRecord> kept = record->second;
    run.evidence().replaceReread(std::move(found));
    return kept;
}

/// Empty unless `source` is one of the run's files and has text on that line.
std::string lineOfFile(const RunFacts& run, const Row& row, const std::stop_token& stop) {
    constexpr std::size_t longest = 4000;
    const auto file = std::ranges::find(run.inputs, std::filesystem::path(row.source), &RunFile::path);
    if (file == run.inputs.end() || row.line == 0)
        return {};
    requireUnchanged({.folder = run.folder, .inputs = {*file}}, stop);
    sigmill::Source source(run.folder / file->path);
    const char newline = source.head(stop).find('\n') == std::string_view::npos ? '\r' : '\n';
    std::vector<char> buffer(std::size_t{1} << 20);
    std::string text;
    std::uint64_t line = 1;
    while (line <= row.line && text.size() <= longest) {
        std::string_view rest(buffer.data(), source.read(buffer, stop));
        if (rest.empty())
            break;
        while (line <= row.line) {
            const std::size_t end = rest.find(newline);
            if (line == row.line)
                text += rest.substr(0, std::min(end, longest + 1));
            if (end == std::string_view::npos)
                break;
            rest.remove_prefix(end + 1);
            ++line;
        }
    }
    if (text.ends_with('\r'))
        text.pop_back();
    return text.find('\0') == std::string::npos ? excerpt(text, longest) : "";
}

RecordDetails detailsFrom(const KeptRecord& kept, const KeySet* keys) {
    const Chunk chunk = restoreRecord(kept.saved);
    const Record& record = chunk.records.front();
    RecordDetails details{.inspection = inspect(chunk, record, keys), .fields = kept.fields};
    if (record.evidence != noIndex)
        if (const std::optional<TextRange>& message = chunk.evidence[record.evidence].message)
            details.message = chunk.view(*message);
    return details;
}

void addLine(RecordDetails& details, const Verification& run, const std::stop_token& stop) {
    if (!details.message && details.inspection.signature.empty() && details.fields.issuer.empty())
        details.line = lineOfFile(*run.facts(), details.inspection.row, stop);
}

} // namespace

RecordDetails detailsOf(const Verification& run, std::size_t index, const std::stop_token& stop) {
    const Row listed = run.records().row(index);
    RecordDetails details{.inspection = {.row = listed}};
    try {
        std::shared_ptr<const KeptRecord> kept = run.evidence().find(run.records()[index].position);
        if (!kept)
            kept = readRecordAgain(run, index, stop);
        details = detailsFrom(*kept, run.keys(stop).get());
        Row& row = details.inspection.row;
        row.source = listed.source;
        row.key = listed.key;
        addLine(details, run, stop);
    } catch (const Error& error) {
        details.unavailable = error.note();
    }
    return details;
}

std::vector<RecordDetails> findInFiles(const Verification& run, const std::string& id, const std::stop_token& stop) {
    constexpr std::size_t most = 5;
    std::vector<RecordDetails> found;
    readAgain(run, stop, [&](Chunk& chunk, std::uint64_t) {
        for (Record& record : chunk.records)
            if (found.size() < most && chunk.view(record.id) == id) {
                decideWithOpenSsl(chunk, record);
                addLine(found.emplace_back(detailsFrom({chunk, record}, run.keys(stop).get())), run, stop);
            }
        return found.size() < most;
    });
    return found;
}

} // namespace sigmill::gui
