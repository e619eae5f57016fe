#include "pipeline/inspection.h"

#include <cstring>

namespace sigmill {
namespace {

/// What is saved of a record ahead of its texts, which each follow their length.
struct SavedHead {
    Record record;
    Algorithm attempted;
    Evidence evidence;
    std::size_t detailValues = 0;
};
static_assert(std::is_trivially_copyable_v<SavedHead>);

template <typename Value>
void saveValue(const Value& value, Bytes& out) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(&value);
    out.insert(out.end(), bytes, bytes + sizeof value);
}

class SavedReader {
public:
    explicit SavedReader(ByteView saved) : rest_(saved) {}

    template <typename Value>
    Value value() {
        Value result;
        std::memcpy(static_cast<void*>(&result), take(sizeof result).data(), sizeof result);
        return result;
    }
    ByteView bytes() { return take(value<std::uint32_t>()); }
    std::string_view text() { return asText(bytes()); }

private:
    ByteView take(std::size_t size) {
        if (size > rest_.size())
            throw std::invalid_argument("a saved record is cut short");
        const ByteView taken = rest_.first(size);
        rest_ = rest_.subspan(size);
        return taken;
    }

    ByteView rest_;
};

} // namespace

void saveRecord(const Chunk& chunk, const Record& record, Bytes& out) {
    const auto saveBytes = [&out](ByteView bytes) {
        saveValue(static_cast<std::uint32_t>(bytes.size()), out);
        out.insert(out.end(), bytes.begin(), bytes.end());
    };
    const auto saveText = [&](std::string_view text) { saveBytes(asBytes(text)); };
    const Attempt* attempt = shownAttempt(chunk, record);
    SavedHead head{.record = record, .attempted = attempt ? attempt->algorithm : Algorithm()};
    head.record.attemptCount = attempt ? 1 : 0;
    if (record.evidence != noIndex)
        head.evidence = chunk.evidence[record.evidence];
    if (record.detail != noIndex)
        head.detailValues = chunk.details[record.detail].values.size();

    saveValue(head, out);
    saveText(chunk.sources[record.source]);
    saveText(chunk.view(record.id));
    if (record.key != noIndex) {
        saveBytes(chunk.batch.keys()[record.key]->modulus());
        saveBytes(chunk.batch.keys()[record.key]->exponent());
        saveText(chunk.keyName(record));
    }
    if (attempt) {
        saveBytes(chunk.batch.signature(*attempt));
        saveBytes(chunk.batch.digest(*attempt));
    }
    if (record.detail != noIndex) {
        saveText(chunk.details[record.detail].pattern);
        for (const std::string& value : chunk.details[record.detail].values)
            saveText(value);
    }
    if (record.evidence != noIndex) {
        saveText(chunk.view(head.evidence.signature));
        saveText(chunk.view(head.evidence.digest));
        if (head.evidence.message)
            saveText(chunk.view(*head.evidence.message));
    }
}

Chunk restoreRecord(ByteView saved) {
    SavedReader reader(saved);
    auto head = reader.value<SavedHead>();
    Chunk chunk;
    Record& record = chunk.records.emplace_back(head.record);
    record.source = record.firstAttempt = 0;
    chunk.sources.emplace_back(reader.text());
    record.id = chunk.keep(reader.text());
    if (record.key != noIndex) {
        const ByteView modulus = reader.bytes();
        record.key = chunk.batch.addKey(std::make_shared<Key>(modulus, reader.bytes()));
        chunk.keyNames.push_back(chunk.keep(reader.text()));
    }
    if (record.attemptCount > 0) {
        const ByteView signature = reader.bytes();
        chunk.batch.add(record.key, head.attempted, signature, reader.bytes());
    }
    if (record.detail != noIndex) {
        Note detail;
        detail.pattern = reader.text();
        while (detail.values.size() < head.detailValues)
            detail.values.emplace_back(reader.text());
        chunk.describe(record, std::move(detail));
    }
    if (record.evidence != noIndex) {
        head.evidence.signature = chunk.keep(reader.text());
        head.evidence.digest = chunk.keep(reader.text());
        if (head.evidence.message)
            head.evidence.message = chunk.keep(reader.text());
        record.evidence = 0;
        chunk.evidence.push_back(head.evidence);
    }
    return chunk;
}

} // namespace sigmill
