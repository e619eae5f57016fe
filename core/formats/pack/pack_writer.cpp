#include "formats/pack/pack_writer.h"

#include "base/byte_cursor.h"
#include "input/trial.h"
#include "keys/key_chooser.h"

#include <algorithm>

namespace sigmill {

namespace {

/// The block that is being parsed and the one that is being fetched fit a core's own cache together.
constexpr std::size_t fullBlockBytes = 320 << 10;
static_assert(pack::maxBlockRecords * KeyChooser::maxCandidates < pack::noKey);

/// Where a record has the number of one of its chunk's keys, which is known only once the record has its block.
struct KeySlot {
    std::size_t offset;
    std::size_t key;
};

/// A record's bytes, and its `KeySlot`s.
struct PackedRecord {
    std::string bytes;
    std::string slots;

    void putKey(std::uint32_t key) {
        if (key != noIndex)
            putValue(slots, KeySlot{bytes.size(), key});
        putValue(bytes, pack::noKey);
    }

    void put(const Chunk& chunk, Record record) {
        using pack::Expectation;
        // An attempt alone would make it valid.
        if (record.attemptCount > 0 && record.ifAccepted != Reason::None) {
            if (!factsOf(record.ifAccepted).fromReader)
                throw Error(Note(PHRASE("core", "%1 is not within its period, and a pack holds no periods. Pack it "
                                                "with --signatures-only."),
                                 chunk.sources[record.source]));
            record.attemptCount = 0;
            record.reason = record.ifAccepted;
        }
        // A pack cannot say that a key is a guess.
        if (record.keyIsGuess && record.attemptCount > 0 && acceptedAttempt(chunk, record) == nullptr)
            record = {.id = record.id, .detail = record.detail, .reason = Reason::UnknownKey};
        putValue(bytes, static_cast<std::uint8_t>(record.attemptCount));
        putValue(bytes, !record.expectedValid   ? Expectation::None
                        : *record.expectedValid ? Expectation::Valid
                                                : Expectation::Invalid);
        putText(bytes, chunk.idOf(record));
        if (record.attemptCount == 0)
            putVerdict(chunk, record);
        for (std::uint32_t index = 0; index < record.attemptCount; ++index) {
            const Attempt& attempt = chunk.batch[record.firstAttempt + index];
            putKey(attempt.key);
            putValue(bytes, attempt.algorithm.scheme);
            putValue(bytes, attempt.algorithm.hash);
            putValue(bytes, attempt.algorithm.mgf1);
            putValue(bytes, attempt.algorithm.salt);
            const auto [signature, payload] = chunk.batch.resolved(attempt);
            bytes += asText(signature);
            if (attempt.algorithm.scheme == Scheme::Eddsa)
                putValue(bytes, static_cast<std::uint32_t>(payload.size()));
            bytes += asText(payload);
        }
    }

    void putVerdict(const Chunk& chunk, const Record& record) {
        if (!factsOf(record.reason).fromReader)
            throw std::invalid_argument("a pack holds only a reader's verdicts");
        const Note detail = record.detail == noIndex ? Note() : chunk.details[record.detail];
        putValue(bytes, record.reason);
        putKey(record.key);
        putText(bytes, detail.pattern);
        putValue(bytes, static_cast<std::uint8_t>(detail.values.size()));
        for (const std::string& value : detail.values)
            putText(bytes, value);
    }
};

} // namespace

PackWriter::PackWriter(std::function<void(ByteView)> output) : output_(std::move(output)) {
    std::string preamble(pack::magic);
    putValue(preamble, pack::version);
    output_(asBytes(preamble));
}

void PackWriter::encode(const Chunk& chunk, std::string& piece) {
    piece.clear();
    putValue(piece, chunk.batch.keys().size());
    for (std::size_t index = 0; const KeyRef& key : chunk.batch.keys()) {
        std::string stored;
        for (const ByteView part : storedParts(*key))
            putText(stored, asText(part));
        putText(stored, chunk.view(chunk.keyNames[index++]));
        putText(piece, stored);
    }
    for (PackedRecord packed; const Record& record : chunk.records) {
        packed.put(chunk, record);
        for (std::string* part : {&packed.bytes, &packed.slots}) {
            putText(piece, *part);
            part->clear();
        }
    }
}

void PackWriter::add(std::string_view piece) {
    ByteCursor in(asBytes(piece));
    std::vector<std::string_view> stored(in.value<std::size_t>());
    std::ranges::generate(stored, [&] { return in.text(); });
    // Where those keys stand in the open block.
    std::vector<std::uint16_t> places(stored.size(), pack::noKey);
    while (!in.rest().empty()) {
        const std::size_t start = records_.size();
        records_ += in.text();
        for (ByteCursor slots(asBytes(in.text())); !slots.rest().empty();) {
            const auto [offset, key] = slots.value<KeySlot>();
            if (places[key] == pack::noKey)
                places[key] = static_cast<std::uint16_t>(keys_.add(NameKind::Label, stored[key]));
            if (places[key] == head_.keyCount) {
                content_ += stored[key];
                ++head_.keyCount;
            }
            std::memcpy(&records_[start + offset], &places[key], sizeof pack::noKey);
        }
        if (++head_.recordCount == pack::maxBlockRecords || content_.size() + records_.size() >= fullBlockBytes) {
            writeBlock();
            std::ranges::fill(places, pack::noKey);
        }
    }
}

void PackWriter::writeBlock() {
    content_ += records_;
    if (content_.size() > pack::maxBlockBytes)
        throw Error(Note(PHRASE("core", "A record with its message and its keys' names is too large for a pack.")));
    head_.size = static_cast<std::uint32_t>(content_.size());
    head_.checksum = pack::checksum(head_, asBytes(content_));
    output_(std::bit_cast<std::array<std::uint8_t, sizeof head_>>(head_));
    output_(asBytes(content_));
    head_ = {.firstRecord = head_.firstRecord + head_.recordCount};
    keys_ = {};
    content_.clear();
    records_.clear();
}

void PackWriter::finish() {
    if (head_.recordCount > 0)
        writeBlock();
    writeBlock();
}

} // namespace sigmill
