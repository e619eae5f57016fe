#include "work/record_lookup.h"

#include "files/source.h"
#include "input/trial.h"
#include "syntax/time.h"
#include "syntax/token_search.h"

#include <algorithm>

namespace sigmill::gui {
namespace {

/// Calls `take` with each chunk and the position of its first record, until that returns false.
void readAgain(const Verification& run, const std::stop_token& stop, const auto& take) {
    if (!run.request().repeatable())
        throw Error(Note(PHRASE("core", "The input was no file, so it cannot be read again.")));
    requireUnchanged(*run.facts(), stop);
    const Request& request = run.request();
    RunSpec spec{.signatures = request.signatures,
                 .keys = request.keys,
                 .reading = request.readingAt(parseRfc3339(run.facts()->date).value_or(request.reading.now))};
    spec.reading.keys = run.keys(stop);
    spec.reading.keepEvidence = spec.reading.keepFields = true;
    spec.prepare(stop);
    const std::unique_ptr<Input> input = openInput(spec.signatures, spec.reading);
    Chunk chunk;
    for (std::uint64_t position = 0; input->read(chunk, 4096, stop) && take(chunk, position);)
        position += chunk.records.size();
}

void decideWithOpenSsl(Chunk& chunk, Record& record) {
    if (record.attemptCount == 0)
        return;
    if (record.voucher != 0)
        decideWithOpenSsl(chunk, *(&record - record.voucher));
    const Attempt* accepted = acceptedAttempt(chunk, record);
    record.key = accepted != nullptr ? accepted->key : record.key;
    record.reason = chunk.reasonOnceDecided(record, accepted != nullptr);
}

/// Keeps the listed records around it too, since those are looked at next. In a merged run a position gives only the
/// order, so there the record is sought by its place.
std::string readRecordAgain(const Verification& run, std::size_t wanted, const std::stop_token& stop) {
    constexpr std::size_t reach = 50;
    const RecordList& list = run.records();
    const std::size_t end = std::min(list.size(), wanted + reach);
    std::size_t next = wanted - std::min(wanted, reach);
    EvidenceCache::Records found;
    const std::shared_ptr<const RunFacts> facts = run.facts();
    const auto keepIfSame = [&](Chunk& chunk, Record& record, const ListedRecord& listed) {
        // A file that is new to a folder moves the records of the others.
        if (record.line != listed.line || keptText(chunk.idOf(record)) != listed.id ||
            facts->folder / keptText(chunk.sources[record.source]) != facts->folder / list.text(listed.source))
            return;
        decideWithOpenSsl(chunk, record);
        if (record.verdict() == verdictOf(listed.reason))
            found.emplace(listed.position, saveRecord(chunk, record));
    };
    readAgain(run, stop, [&](Chunk& chunk, std::uint64_t first) {
        if (facts->shares > 0) {
            for (Record& record : chunk.records)
                keepIfSame(chunk, record, list[wanted]);
            return found.empty();
        }
        for (; next < end && list[next].position - first < chunk.records.size(); ++next)
            keepIfSame(chunk, chunk.records[list[next].position - first], list[next]);
        return next <= wanted;
    });
    const auto record = found.find(list[wanted].position);
    if (record == found.end())
        throw Error(Note(PHRASE("core", "The files no longer give this record with this verdict.")));
    std::string kept = record->second;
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

RecordDetails detailsFrom(std::string_view saved, const KeySet* keys) {
    const Chunk chunk = restoreRecord(saved);
    const Record& record = chunk.records.front();
    const RecordFields own = chunk.fieldsOf(record);
    return {.inspection = inspect(chunk, record, keys),
            .fields = {std::string(own.issuer), std::string(own.subject), own.notBefore, own.notAfter}};
}

void addLine(RecordDetails& details, const Verification& run, const std::stop_token& stop) {
    if (details.inspection.message || !details.inspection.signature.empty())
        return;
    std::string line = lineOfFile(*run.facts(), details.inspection.row, stop);
    // The first line of a certificate says nothing.
    if (details.fields.issuer.empty() || holdsToken(line))
        details.line = std::move(line);
}

} // namespace

RecordDetails detailsOf(const Verification& run, std::size_t index, const std::stop_token& stop) {
    const Row listed = run.records().row(index);
    RecordDetails details{.inspection = {.row = listed}};
    try {
        std::string kept = run.evidence().find(run.records()[index].position);
        if (kept.empty())
            kept = readRecordAgain(run, index, stop);
        details = detailsFrom(kept, run.keys(stop).get());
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
            if (found.size() < most && chunk.idOf(record) == id) {
                decideWithOpenSsl(chunk, record);
                addLine(found.emplace_back(detailsFrom(saveRecord(chunk, record), run.keys(stop).get())), run, stop);
            }
        return found.size() < most;
    });
    return found;
}

} // namespace sigmill::gui
