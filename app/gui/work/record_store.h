#pragma once

#include "model/record.h"

#include <QFile>

#include <atomic>
#include <deque>
#include <mutex>
#include <stop_token>

namespace sigmill::gui {

/// One verdict, or all of them.
using VerdictFilter = std::optional<Verdict>;

struct StoreLimits {
    /// Of valid records, and of skipped ones.
    std::size_t unremarkable = 20'000;
    /// Of invalid records and errors together.
    std::size_t failures = 2'000'000;
    std::uint64_t bytes = std::uint64_t{2} << 30;
};

/// The records of a run that the table can show, in input order. They lie in a temporary file, and memory holds 12
/// bytes for each. One thread adds while any others read.
class RecordStore {
public:
    explicit RecordStore(StoreLimits limits = {}) : limits_(limits) {}

    /// Keeps what the limits allow. If the disk fails, it keeps nothing more and `problem` says why.
    void add(const Chunk& chunk);

    std::size_t size(VerdictFilter filter = {}) const;
    /// The place among all kept records of the `row`th that passes the filter.
    std::size_t place(VerdictFilter filter, std::size_t row) const;
    /// A chunk of that one record. Throws Error.
    Chunk record(std::size_t place) const;

    /// The places from `first` up to `last` whose id contains `text`, in any letter case. Throws Error and Stopped.
    std::vector<std::uint32_t> search(const QString& text, VerdictFilter filter, std::size_t first, std::size_t last,
                                      const std::stop_token& stop) const;

    /// Whether a record of that verdict was not kept.
    bool omits(Verdict verdict) const { return omitted_[static_cast<std::size_t>(verdict)]; }
    Note problem() const;

private:
    struct Added {
        std::uint64_t end;
        Verdict verdict;
    };

    bool admit(Verdict verdict);
    void append(const Chunk& chunk, const Record& record);
    bool open();
    void flush();
    std::uint64_t offset(std::size_t place) const;
    Bytes read(std::size_t first, std::size_t last) const;

    // The adding thread's own.
    StoreLimits limits_;
    std::array<std::size_t, verdictCount> admitted_{};
    std::uint64_t written_ = 0;
    Bytes pending_;
    std::vector<Added> added_;
    QFile writer_;

    // Readers have a handle of their own, so that the window never waits for a slow write.
    mutable std::mutex readerMutex_;
    mutable QFile reader_;

    std::array<std::atomic<bool>, verdictCount> omitted_{};
    mutable std::mutex indexMutex_;
    std::deque<std::uint64_t> ends_;
    std::array<std::deque<std::uint32_t>, verdictCount> byVerdict_;
    Note problem_;
};

} // namespace sigmill::gui
