#pragma once

#include "base/append_only.h"
#include "model/row.h"

#include <memory_resource>
#include <mutex>
#include <unordered_map>

namespace sigmill {

struct ListLimits {
    /// Of the records that are not valid.
    std::size_t failures = 2'000'000;
    std::size_t valid = 20'000;
    /// Of ids, names and sentences.
    std::size_t bytes = std::size_t{512} << 20;
};

/// A text that a RecordList holds once, however many records have it. 0 is the empty one.
using TextId = std::uint32_t;

struct ListedRecord {
    /// Among all of the input's records, from 0. In a merged run it gives only their order.
    std::uint64_t position = 0;
    std::uint64_t line = 0;
    std::string_view id;
    std::string_view subject;
    TextId issuer = 0;
    TextId source = 0;
    /// Without a key, the name that the record asked for, and then `keyIsMissing`.
    TextId key = 0;
    TextId algorithm = 0;
    /// A `packedNote`.
    TextId detail = 0;
    Reason reason = Reason::Mismatch;
    bool keyIsMissing = false;
};

/// The records of a run that are kept, in input order: 72 bytes, the id and the subject for each, and never a token.
/// Reading takes no lock, and may go on while records are added.
class RecordList {
public:
    /// One record's texts, on their way in.
    struct Texts {
        std::string_view source, id, key, algorithm, detail, subject, issuer;
    };

    explicit RecordList(ListLimits limits = {});

    /// The two halves of adding a chunk. Any number of threads may format at once, and `take` gets the texts in order.
    void format(const Chunk& chunk, std::span<const Record> records, std::string& text) const;
    void take(std::string_view text);
    /// Does nothing past the limits.
    void add(std::uint64_t position, std::uint64_t line, Reason reason, const Texts& texts);

    const ListLimits& limits() const { return limits_; }
    std::size_t size() const { return records_.size(); }
    const ListedRecord& operator[](std::size_t index) const { return records_[index]; }
    std::string_view text(TextId id) const { return texts_[id]; }
    std::size_t textCount() const { return texts_.size(); }
    Row row(std::size_t index) const;
    std::size_t count(Verdict verdict) const { return counts_[static_cast<std::size_t>(verdict)]; }
    bool hasRoom(Verdict verdict) const;
    /// The first few failures of each reason, for a report.
    std::vector<Row> examples() const;

private:
    std::string_view store(std::string_view text);
    TextId intern(std::string_view text);

    const ListLimits limits_;
    AppendOnly<ListedRecord> records_;
    AppendOnly<std::string_view> texts_;
    std::array<std::atomic<std::size_t>, verdictCount> counts_{};
    std::atomic<std::size_t> bytes_ = 0;
    std::uint64_t taken_ = 0;

    std::mutex writing_;
    std::pmr::monotonic_buffer_resource arena_;
    std::pmr::unordered_map<std::string_view, TextId> ids_{&arena_};
};

/// The start of a text from the input, with "[token]" in the place of any token.
std::string keptText(std::string_view text);

/// A note's pattern and its `keptText` values, with U+001F between them, so that it can still be translated. If it has
/// tags, each six bits of their sum come first, the lowest first, as U+001D and the character whose code is 64 more.
std::string packedNote(const Note& note);
Note unpackedNote(std::string_view packed);
/// The name that an `unknown-key` record asked for, if its detail has one.
std::string missingKeyName(const Note& detail);

} // namespace sigmill
