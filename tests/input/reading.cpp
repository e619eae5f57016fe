#include "input/reading.h"

#include "crypto/family.h"
#include "formats/pack/pack_writer.h"

#include <fstream>
#include <map>
#include <mutex>
#include <thread>

namespace sigmill::test::streams {
namespace {

std::vector<ReadRecord> decide(Chunk& chunk) {
    chunk.batch.resolveAll();
    std::vector<std::unique_ptr<OpenSslVerifier>> verifiers;
    for (const KeyRef& key : chunk.batch.keys())
        verifiers.push_back(familyRow(key->family()).openSslVerifier(*key));
    std::vector<ReadRecord> records;
    for (Record& record : chunk.records) {
        bool isAccepted = false;
        for (std::uint32_t index = 0; index < record.attemptCount && !isAccepted; ++index) {
            const Attempt& attempt = chunk.batch[record.firstAttempt + index];
            if (verifiers[attempt.key]->accepts(attempt.algorithm, chunk.batch.signature(attempt),
                                                chunk.batch.payload(attempt))) {
                isAccepted = true;
                record.key = attempt.key;
            }
        }
        if (record.attemptCount > 0)
            record.reason = chunk.reasonOnceDecided(record, isAccepted);
        records.push_back({chunk.sources[record.source], record.line, std::string(chunk.idOf(record)),
                           std::string(chunk.keyName(record)), record.reason,
                           record.detail == noIndex ? "" : chunk.details[record.detail].english(), record.selfKeyed});
    }
    return records;
}

QString sentences(const std::vector<Note>& notes) {
    std::string text;
    for (const Note& note : notes)
        text += note.english() + '\n';
    return QString::fromStdString(text);
}

template <typename Word>
QString words(const std::vector<ReadRecord>& records, const Word& wordOf) {
    std::string text;
    for (const ReadRecord& record : records)
        text.append(&record == records.data() ? "" : " ").append(wordOf(record));
    return QString::fromStdString(text);
}

} // namespace

QString Outcome::reasons() const {
    const QString all =
        words(records, [](const ReadRecord& one) { return one.reason == Reason::None ? "valid" : name(one.reason); });
    return failures.isEmpty() ? all : (all + " FAILED").trimmed();
}

QString Outcome::lines() const {
    return words(records, [](const ReadRecord& one) { return std::to_string(one.line); });
}

QString Outcome::ids() const {
    return words(records, [](const ReadRecord& one) { return one.id; });
}

Outcome readPaths(const std::vector<std::filesystem::path>& paths, const ReadOptions& options, ReadPace pace) {
    const auto input = openInput(paths, options);
    Outcome outcome{.totalBytes = input->totalBytes()};
    std::mutex mutex;
    std::map<std::uint64_t, std::vector<ReadRecord>> chunks;
    std::vector<std::jthread> workers(pace.threads);
    for (std::jthread& worker : workers)
        worker = std::jthread([&] {
            for (Chunk chunk; input->read(chunk, pace.wanted, {});) {
                auto records = decide(chunk);
                const std::lock_guard lock(mutex);
                chunks[chunk.sequence] = std::move(records);
                outcome.accountedBytes += chunk.inputBytes;
            }
        });
    workers.clear();
    // NOLINTNEXTLINE(modernize-loop-convert): `at` throws if the sequence has a gap.
    for (std::uint64_t sequence = 0; sequence < chunks.size(); ++sequence)
        std::ranges::move(chunks.at(sequence), std::back_inserter(outcome.records));
    const InputReport report = input->report();
    outcome.failures = sentences(report.failures);
    outcome.remarks = sentences(report.remarks);
    outcome.passedOver = report.passedOver;
    return outcome;
}

Outcome readText(std::string_view content, const ReadOptions& options, ReadPace pace) {
    static const Folder folder;
    remove(folder.path() / "input");
    Outcome outcome = readPaths({folder.write("input", content)}, options, pace);
    for (ReadRecord& record : outcome.records)
        record.source.clear();
    return outcome;
}

std::string packOf(std::string_view content, const ReadOptions& options) {
    const Folder folder;
    const auto input = openInput({folder.write("input", content)}, options);
    std::string pack;
    PackWriter writer([&](ByteView bytes) { pack += asText(bytes); });
    std::string piece;
    for (Chunk chunk; input->read(chunk, 700, {}); writer.add(piece))
        PackWriter::encode(chunk, piece);
    writer.finish();
    return pack;
}

std::filesystem::path Folder::write(const std::filesystem::path& name, std::string_view content) const {
    std::filesystem::path file = path() / name;
    create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << content;
    return file;
}

} // namespace sigmill::test::streams
