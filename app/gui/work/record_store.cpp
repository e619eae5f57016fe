#include "work/record_store.h"

#include "pipeline/inspection.h"
#include "system/folders.h"

#include <QDir>
#include <QTemporaryFile>

#include <cstring>

namespace sigmill::gui {
namespace {

/// In the file, this is followed by the id and then by the saved record, so that a search need not restore any.
struct EntryHead {
    std::uint32_t idSize;
    std::uint32_t savedSize;
    std::uint32_t verdict;
};

struct StoredEntry {
    Verdict verdict;
    std::string_view id;
    ByteView saved;
};

StoredEntry takeEntry(ByteView& bytes) {
    EntryHead head{};
    std::memcpy(&head, bytes.data(), sizeof head);
    const ByteView body = bytes.subspan(sizeof head, std::size_t{head.idSize} + head.savedSize);
    bytes = bytes.subspan(sizeof head + body.size());
    return {static_cast<Verdict>(head.verdict), asText(body.first(head.idSize)), body.subspan(head.idSize)};
}

constexpr std::size_t slotOf(Verdict verdict) {
    return static_cast<std::size_t>(verdict);
}

Note storeFault(const QFile& file) {
    return Note(PHRASE("core", "The temporary file that holds the listed records failed: %1"),
                file.errorString().toStdString());
}

} // namespace

void RecordStore::add(const Chunk& chunk) {
    for (const Record& record : chunk.records)
        if (!omits(record.verdict()) && admit(record.verdict()))
            append(chunk, record);
    if (!added_.empty())
        flush();
}

bool RecordStore::admit(Verdict verdict) {
    const bool room = verdict == Verdict::Valid || verdict == Verdict::Skipped
                          ? admitted_[slotOf(verdict)] < limits_.unremarkable
                          : admitted_[slotOf(Verdict::Invalid)] + admitted_[slotOf(Verdict::Error)] < limits_.failures;
    if (!room || written_ + pending_.size() >= limits_.bytes) {
        omitted_[slotOf(verdict)].store(true, std::memory_order_relaxed);
        return false;
    }
    ++admitted_[slotOf(verdict)];
    return true;
}

void RecordStore::append(const Chunk& chunk, const Record& record) {
    const std::size_t start = pending_.size();
    const ByteView id = asBytes(chunk.view(record.id));
    pending_.resize(start + sizeof(EntryHead));
    pending_.insert(pending_.end(), id.begin(), id.end());
    const std::size_t savedStart = pending_.size();
    saveRecord(chunk, record, pending_);
    const EntryHead head{record.id.size, static_cast<std::uint32_t>(pending_.size() - savedStart),
                         static_cast<std::uint32_t>(record.verdict())};
    std::memcpy(&pending_[start], &head, sizeof head);
    added_.push_back({written_ + pending_.size(), record.verdict()});
    if (pending_.size() > std::size_t{1} << 20)
        flush();
}

bool RecordStore::open() {
    // Not the system's temporary folder, which often lives in memory.
    const QDir folder(cacheFolder());
    folder.mkpath(".");
    // The name goes when this function ends, so not even a crash leaves the file behind.
    QTemporaryFile named(folder.filePath("records-XXXXXX"));
    writer_.setFileName(named.open() ? named.fileName() : named.fileTemplate());
    const std::scoped_lock lock(readerMutex_);
    reader_.setFileName(writer_.fileName());
    return writer_.open(QFile::WriteOnly | QFile::Unbuffered) && reader_.open(QFile::ReadOnly | QFile::Unbuffered);
}

void RecordStore::flush() {
    const auto size = static_cast<qint64>(pending_.size());
    const bool stored = (writer_.isOpen() || open()) && writer_.write(asText(pending_).data(), size) == size;
    const std::scoped_lock lock(indexMutex_);
    if (stored) {
        for (const Added& added : added_) {
            byVerdict_[slotOf(added.verdict)].push_back(static_cast<std::uint32_t>(ends_.size()));
            ends_.push_back(added.end);
        }
        written_ += pending_.size();
    } else {
        problem_ = storeFault(writer_);
        limits_.bytes = 0;
    }
    pending_.clear();
    added_.clear();
}

std::size_t RecordStore::size(VerdictFilter filter) const {
    const std::scoped_lock lock(indexMutex_);
    return filter ? byVerdict_[slotOf(*filter)].size() : ends_.size();
}

std::size_t RecordStore::place(VerdictFilter filter, std::size_t row) const {
    const std::scoped_lock lock(indexMutex_);
    return filter ? byVerdict_[slotOf(*filter)][row] : row;
}

Note RecordStore::problem() const {
    const std::scoped_lock lock(indexMutex_);
    return problem_;
}

std::uint64_t RecordStore::offset(std::size_t place) const {
    const std::scoped_lock lock(indexMutex_);
    return place == 0 ? 0 : ends_[place - 1];
}

Bytes RecordStore::read(std::size_t first, std::size_t last) const {
    const std::uint64_t start = offset(first);
    Bytes bytes(offset(last) - start);
    const auto size = static_cast<qint64>(bytes.size());
    const std::scoped_lock lock(readerMutex_);
    if (!reader_.seek(static_cast<qint64>(start)) || reader_.read(reinterpret_cast<char*>(bytes.data()), size) != size)
        throw Error(storeFault(reader_));
    return bytes;
}

Chunk RecordStore::record(std::size_t place) const {
    const Bytes bytes = read(place, place + 1);
    ByteView rest = bytes;
    return restoreRecord(takeEntry(rest).saved);
}

std::vector<std::uint32_t> RecordStore::search(const QString& text, VerdictFilter filter, std::size_t first,
                                               std::size_t last, const std::stop_token& stop) const {
    constexpr std::size_t entriesARead = 256;
    std::vector<std::uint32_t> places;
    for (std::size_t place = first; place < last;) {
        if (stop.stop_requested())
            throw Stopped();
        const Bytes bytes = read(place, std::min(last, place + entriesARead));
        for (ByteView rest = bytes; !rest.empty(); ++place) {
            const StoredEntry entry = takeEntry(rest);
            if (filter.value_or(entry.verdict) == entry.verdict &&
                QString::fromUtf8(entry.id.data(), std::ssize(entry.id)).contains(text, Qt::CaseInsensitive))
                places.push_back(static_cast<std::uint32_t>(place));
        }
    }
    return places;
}

} // namespace sigmill::gui
