#pragma once

#include "crypto/family.h"
#include "input/input.h"
#include "input/message_digests.h"
#include "keys/key_chooser.h"

namespace sigmill {

/// Where a record stands in its file.
struct Place {
    std::uint64_t line = 0;
    std::string_view id;
    /// What a test vector file says of it.
    std::optional<bool> expectedValid;
    /// The rule that it breaks even if its signature is right, and a sentence on that, which may be null.
    Reason ifAccepted = Reason::None;
    const Note* brokenRule = nullptr;
    /// As in `Record`. With `keyIsGuess`, `brokenRule` is the detail of a refusal instead.
    bool keyIsGuess = false;
    std::uint16_t voucher = 0;
    /// Only under `ReadOptions::keepFields`.
    const RecordFields* fields = nullptr;
    /// If set, `id` is the record's whole text, from `RecordBuilder::keep`, and this makes the id and the fields.
    const Describer* describer = nullptr;
};

/// What the input says of one signature. Its views need only last for the call that takes it.
struct Claim {
    enum class Content : std::uint8_t {
        Message,
        Digest,
        /// The path of a file that holds the message.
        File,
    };

    Place place;
    ByteView signature;
    /// Its length means nothing, as under `--pad-signatures`.
    bool signatureIsNumber = false;
    /// How the format writes an ECDSA signature.
    SignatureForm ecdsaForm = SignatureForm::FixedOrDer;
    Content kind = Content::Message;
    ByteView content;
    /// The parts that the record names. Without a scheme here or in the options, each key's family decides.
    AlgorithmChoice algorithm;
    /// From `RecordBuilder::keys()`. Without them the builder looks up `keyName`, which may be empty.
    std::optional<ChosenKeys> keys;
    std::string_view keyName;
};

/// An attempt read from a pack.
struct StoredAttempt {
    const ChosenKey& key;
    Algorithm algorithm;
    ByteView signature;
    ByteView digest;
};

/// Fills one chunk. It alone turns claims into attempts, and so holds the rules that every format shares: options bind,
/// `raw` needs its option, keys' restrictions apply, and a signature has its key's length and is in range.
///
/// A reader calls `setSource`, and then for each record that `takes` allows either `add` or `reject`.
class RecordBuilder {
public:
    RecordBuilder(Chunk& chunk, const ReadOptions& options, std::stop_token stop);

    const ReadOptions& options() const { return options_; }
    const std::stop_token& stop() const { return stop_; }
    KeyChooser& keys() { return keys_; }
    MessageDigests& messages() { return digests_; }
    const PublicKey& keyOf(const ChosenKey& chosen) const { return *chunk_.batch.keys()[chosen.index]; }

    /// The file that the next records come from.
    void setSource(std::string_view name);
    /// Adds to the bytes on disk that the chunk stands for. What a reader leaves out is added when it ends.
    void account(std::uint64_t bytes) { chunk_.inputBytes += bytes; }

    /// Whether a record belongs to this run's shard. `ordinal` counts the reader's records from 0.
    bool takes(std::uint64_t ordinal) const {
        return takesAll() || (ordinal + shardOffset_) % shard_.count == shard_.index - 1;
    }
    bool takesAll() const { return shard_.count == 1; }
    /// The share of this reader's records. `offset` spreads the first records of many small files over the shares.
    void setShard(Shard shard, std::uint64_t offset) {
        shard_ = shard;
        shardOffset_ = offset;
    }

    /// For records that were added before the lines above them were counted.
    void addLines(std::uint64_t lines) {
        for (Record& record : chunk_.records)
            record.line += lines;
    }
    /// Takes back all that was added. What lies in `textSpace` stays.
    void undo();

    /// See `Batch::borrow`.
    void borrow(Loan loan) { chunk_.batch.borrow(std::move(loan)); }

    /// Memory to read the chunk's block into, once a chunk at most. It lasts at least until the work is done.
    std::span<char> textSpace(std::size_t size);

    /// Points `text` at the same bytes among those that stay with the chunk. False if there is no room for them.
    bool keep(std::string_view& text) {
        const auto kept = chunk_.batch.text().keep(text);
        text = kept ? chunk_.batch.text().view(*kept) : text;
        return kept.has_value();
    }
    /// As `add`, for a message whose RSA signature is still base64 and has only digits. `key` is from `soleKey`. False,
    /// with nothing added, unless that key has permitted the same algorithm before and the signature plainly fits it.
    [[gnu::always_inline]] bool addEncoded(const Place& place, const AlgorithmChoice& algorithm, const ChosenKey* key,
                                           ByteView message, std::string_view base64) {
        if (key == nullptr || key->clearedChoice != choiceCode(algorithm) ||
            !chunk_.batch.addAsText(key->index, key->cleared, base64, message)) [[unlikely]]
            return false;
        start(place, key, 1);
        return true;
    }

    /// Throws only Stopped. An unreadable message file is an `error`.
    void add(const Claim& claim);
    /// A record of a pack, under the same rules. With no attempts its key is missing.
    void add(const Place& place, std::span<const StoredAttempt> attempts);
    /// A record that shares the attempts of the one before it, and so its verdict.
    void addAlike(const Place& place) {
        Record alike = chunk_.records.back();
        alike.line = place.line;
        alike.id = chunk_.keep(place.id);
        chunk_.records.push_back(alike);
    }
    /// A record whose verdict needs no arithmetic. Throws std::invalid_argument for a reason that is not a reader's to
    /// give.
    void reject(const Place& place, Reason reason, Note detail = {}, const ChosenKey* key = nullptr);
    /// The same for a record that is known to be of that family. It is skipped instead where the options say so.
    void reject(Family family, const Place& place, Reason reason, Note detail = {});
    /// A record whose algorithm, such as "HS256", is not checked.
    void skip(const Place& place, std::string_view algorithm) { reject(place, Reason::NotRsa, skippedNote(algorithm)); }
    bool checks(Family family) const { return options_.families[static_cast<std::size_t>(family)]; }
    /// What that time makes of a right signature with that period, which includes both its ends.
    static Reason timelinessAt(std::int64_t time, std::optional<std::int64_t> notBefore,
                               std::optional<std::int64_t> notAfter) {
        if (notAfter && *notAfter < time)
            return Reason::Expired;
        return notBefore && time < *notBefore ? Reason::NotYetValid : Reason::None;
    }
    /// How many records the chunk has so far.
    std::size_t size() const { return chunk_.records.size(); }
    /// Gives the records from `first` to before `end` a value for one of `ReadOptions::textFields`, less its tokens.
    void show(std::size_t field, std::string_view text, std::size_t first, std::size_t end);
    struct HeadedCell {
        std::string_view heading;
        std::string_view text;
    };
    /// Makes a `StampedRow` for the record that was just added.
    void keepStampedRow(const HeadedCell& id, const HeadedCell& timestamp, std::string_view messageHeading);
    /// The signature of the record that was just added or rejected is over the whole of this file. Or it is over
    /// `text`, a checksum list that stands within the signature's own file from that line on.
    void covers(std::filesystem::path file, std::shared_ptr<const std::string> text = {}, std::uint64_t firstLine = 1) {
        covered_.push_back({std::move(file), chunk_.records.size() - 1, std::move(text), firstLine});
    }
    struct CoveredFile {
        std::filesystem::path file;
        std::size_t record = 0;
        std::shared_ptr<const std::string> text;
        std::uint64_t firstLine = 1;
    };
    std::span<const CoveredFile> coveredFiles() const { return covered_; }

    /// A record of more than `maxRecordBytes`.
    void rejectTooLarge(const Place& place);

private:
    /// Different for different choices, and never 0.
    static std::uint64_t choiceCode(const AlgorithmChoice& choice) {
        const auto code = [](const auto& part) {
            return part ? 1 + std::uint64_t{static_cast<std::uint16_t>(*part)} : 0;
        };
        return 1 | code(choice.scheme) << 8 | code(choice.hash) << 16 | code(choice.mgf1) << 24 |
               code(choice.salt) << 32;
    }
    static AlgorithmChoice choiceOf(const Algorithm& algorithm) {
        return {algorithm.scheme, algorithm.hash, algorithm.mgf1, algorithm.salt};
    }

    bool addWithCachedAlgorithm(const Claim& claim);
    Record& start(const Place& place, const ChosenKey* key, std::uint32_t attemptsAdded = 0);
    void keepFields(const RecordFields& fields);
    ChosenKeys keysFor(const Claim& claim);
    Algorithm algorithmFor(const Claim& claim, const PublicKey* key) const;
    bool readsAsNumber(const Claim& claim, Scheme scheme) const;
    bool digestSuits(const Claim& claim, const Algorithm& algorithm);
    bool permit(const ChosenKey& chosen, const AlgorithmChoice& choice, const Algorithm& algorithm) const;
    Reason attempt(const Claim& claim, const ChosenKey& chosen, bool isOnlyKey);
    Reason padEcdsa(const Claim& claim, const ChosenKey& chosen, ByteView& signature);
    /// Returns whether the record now shows this key and its outcome.
    bool settle(Record& record, const ChosenKey& chosen, Reason outcome);
    void keepEvidence(Record& record, const Claim& claim, const Algorithm& algorithm);

    Chunk& chunk_;
    const ReadOptions& options_;
    std::stop_token stop_;
    KeyChooser keys_;
    Shard shard_ = options_.shard;
    std::uint64_t shardOffset_ = 0;
    MessageDigests digests_;
    Bytes normalised_;
    std::vector<ChosenKey> checkedKeys_;
    std::vector<CoveredFile> covered_;
};

[[gnu::always_inline]] inline Record& RecordBuilder::start(const Place& place, const ChosenKey* key,
                                                           std::uint32_t attemptsAdded) {
    constexpr std::size_t recordsAhead = 16;
    if (chunk_.records.capacity() - chunk_.records.size() > recordsAhead)
        __builtin_prefetch(chunk_.records.data() + chunk_.records.size() + recordsAhead, 1);
    Record& record = chunk_.records.emplace_back();
    record.line = place.line;
    const auto text = place.describer != nullptr ? chunk_.batch.text().keep(place.id) : std::nullopt;
    record.id = text ? *text : chunk_.keep(place.describer != nullptr ? place.describer->id(place.id) : place.id);
    record.hasText = text.has_value();
    chunk_.describer = text ? place.describer : chunk_.describer;
    record.source = static_cast<std::uint32_t>(chunk_.sources.size() - 1);
    record.firstAttempt = static_cast<std::uint32_t>(chunk_.batch.size()) - attemptsAdded;
    record.attemptCount = attemptsAdded;
    if (place.expectedValid)
        record.expectedValid = *place.expectedValid;
    record.ifAccepted = place.ifAccepted;
    if (place.brokenRule != nullptr)
        chunk_.describe(record, *place.brokenRule);
    record.keyIsGuess = place.keyIsGuess;
    record.voucher = place.voucher;
    if (place.fields != nullptr)
        keepFields(*place.fields);
    if (key != nullptr) {
        record.key = key->index;
        record.selfKeyed = key->selfKeyed;
    }
    return record;
}

} // namespace sigmill
