#include "output/record_list.h"

#include "base/byte_cursor.h"
#include "output/fields.h"
#include "syntax/token_search.h"

#include <algorithm>

namespace sigmill {
namespace {

constexpr char noteSeparator = '\x1f';
constexpr char tagsMark = '\x1d';
constexpr unsigned tagsInCharacter = 6;

} // namespace

std::string missingKeyName(const Note& detail) {
    return detail.has(NoteTag::MissingKey) && !detail.values.empty() ? detail.values.front() : "";
}

std::string keptText(std::string_view text) {
    constexpr std::size_t longest = 1024;
    return withoutTokens(excerpt(text, longest));
}

std::string packedNote(const Note& note) {
    std::string packed;
    for (unsigned tags = note.tags; tags != 0; tags >>= tagsInCharacter)
        packed += {tagsMark, static_cast<char>('@' + tags % (1U << tagsInCharacter))};
    packed += note.pattern;
    for (const std::string& value : note.values) {
        std::string kept = keptText(value);
        std::ranges::replace(kept, noteSeparator, ' ');
        (packed += noteSeparator) += kept;
    }
    return packed;
}

Note unpackedNote(std::string_view packed) {
    Note note;
    for (unsigned shift = 0; shift < 8 && packed.size() >= 2 && packed.front() == tagsMark; shift += tagsInCharacter) {
        note.tags |= static_cast<std::uint8_t>(static_cast<unsigned>(packed[1] - '@') << shift);
        packed.remove_prefix(2);
    }
    std::size_t end = packed.find(noteSeparator);
    note.pattern = packed.substr(0, end);
    while (end != std::string_view::npos) {
        packed.remove_prefix(end + 1);
        end = packed.find(noteSeparator);
        note.values.emplace_back(packed.substr(0, end));
    }
    return note;
}

// A record brings five texts at most.
RecordList::RecordList(ListLimits limits)
    : limits_(limits), records_(limits.failures + limits.valid), texts_(5 * (limits.failures + limits.valid) + 1) {
    intern({});
}

bool RecordList::hasRoom(Verdict verdict) const {
    const std::size_t failures = count(Verdict::Invalid) + count(Verdict::Error) + count(Verdict::Skipped);
    return bytes_ < limits_.bytes &&
           (verdict == Verdict::Valid ? count(verdict) < limits_.valid : failures < limits_.failures);
}

void RecordList::format(const Chunk& chunk, std::span<const Record> records, std::string& text) const {
    const bool takesValid = hasRoom(Verdict::Valid);
    const bool takesFailures = hasRoom(Verdict::Invalid);
    FieldValues fields(chunk);
    std::vector<std::string> sources;
    std::ranges::transform(chunk.sources, std::back_inserter(sources), keptText);
    for (std::size_t valid = 0; const Record& record : records) {
        if (record.reason == Reason::None ? !takesValid || ++valid > limits_.valid : !takesFailures)
            continue;
        const Note detail = detailOf(chunk, record);
        const bool skipped = record.verdict() == Verdict::Skipped && !detail.values.empty();
        putValue(text, static_cast<std::uint32_t>(&record - records.data()));
        putValue(text, record.reason);
        putValue(text, record.line);
        putText(text, sources[record.source]);
        putText(text, keptText(chunk.idOf(record)));
        putText(text, keptText(chunk.keyName(record)));
        putText(text, skipped ? keptText(detail.values.front()) : fields.of(record, Field::Algorithm));
        putText(text, packedNote(detail));
        const RecordFields own = chunk.fieldsOf(record);
        putText(text, keptText(own.subject));
        putText(text, keptText(own.issuer));
    }
    putValue(text, static_cast<std::uint32_t>(records.size()));
}

void RecordList::take(std::string_view text) {
    ByteCursor cursor(asBytes(text));
    while (cursor.rest().size() > sizeof(std::uint32_t)) {
        const std::uint64_t position = taken_ + cursor.value<std::uint32_t>();
        const auto reason = cursor.value<Reason>();
        const auto line = cursor.value<std::uint64_t>();
        add(position, line, reason,
            {cursor.text(), cursor.text(), cursor.text(), cursor.text(), cursor.text(), cursor.text(), cursor.text()});
    }
    taken_ += cursor.value<std::uint32_t>();
}

void RecordList::add(std::uint64_t position, std::uint64_t line, Reason reason, const Texts& texts) {
    const std::scoped_lock lock(writing_);
    if (!hasRoom(verdictOf(reason)))
        return;
    records_.append([&](ListedRecord& record) {
        record.position = position;
        record.line = line;
        record.id = store(texts.id);
        record.subject = store(texts.subject);
        record.issuer = intern(texts.issuer);
        record.source = intern(texts.source);
        record.keyIsMissing = reason == Reason::UnknownKey && texts.key.empty();
        record.key = record.keyIsMissing ? intern(missingKeyName(unpackedNote(texts.detail))) : intern(texts.key);
        record.algorithm = intern(texts.algorithm);
        record.detail = intern(texts.detail);
        record.reason = reason;
    });
    ++counts_[static_cast<std::size_t>(verdictOf(reason))];
}

std::string_view RecordList::store(std::string_view text) {
    if (text.empty())
        return {};
    auto* copy = static_cast<char*>(arena_.allocate(text.size(), 1));
    copyBytes(asBytes(text), copy);
    bytes_ += text.size();
    return {copy, text.size()};
}

TextId RecordList::intern(std::string_view text) {
    if (const auto known = ids_.find(text); known != ids_.end())
        return known->second;
    const auto id = static_cast<TextId>(texts_.size());
    texts_.append([&](std::string_view& kept) { kept = store(text); });
    ids_.emplace(texts_[id], id);
    return id;
}

Row RecordList::row(std::size_t index) const {
    const ListedRecord& record = records_[index];
    return {.source = std::string(text(record.source)),
            .line = record.line,
            .id = std::string(record.id),
            .key = std::string(text(record.key)),
            .reason = record.reason,
            .detail = unpackedNote(text(record.detail))};
}

std::vector<Row> RecordList::examples() const {
    constexpr std::size_t mostOfAReason = 200;
    std::array<std::size_t, reasonCount> taken{};
    std::vector<Row> rows;
    for (std::size_t index = 0, end = size(); index < end; ++index) {
        const Reason reason = records_[index].reason;
        if (reason != Reason::None && verdictOf(reason) != Verdict::Skipped &&
            taken[static_cast<std::size_t>(reason)]++ < mostOfAReason)
            rows.push_back(row(index));
    }
    return rows;
}

} // namespace sigmill
