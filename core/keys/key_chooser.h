#pragma once

#include "keys/key_set.h"
#include "model/record.h"

#include <tuple>

namespace sigmill {

/// A key that a record may be verified with, and its index in the chunk's batch. Valid until the chunk is read.
struct ChosenKey {
    std::uint32_t index = noIndex;
    bool selfKeyed = false;
    /// The set that lists its restrictions. A key that came with its record has none, and `restriction` instead.
    const KeySet* set = nullptr;
    Candidate candidate;
    Restriction restriction;

    /// RecordBuilder's cache: the code of the last algorithm choice that this key permitted, and its result.
    mutable std::uint64_t clearedChoice = 0;
    mutable Algorithm cleared;

    /// Why the key verifies nothing. Empty if it does verify.
    Note ban() const;
};
using ChosenKeys = std::span<const ChosenKey>;

/// Why a record has no key.
struct MissingKey {
    Reason reason = Reason::UnknownKey;
    Note why;
};

/// What becomes of a record of that family whose key is listed but cannot be used.
MissingKey missingFor(const PassedOverKey& unusable, Family family);

/// Whether a key from the input counts when keys are loaded.
enum class Standing : std::uint8_t {
    /// It counts only if the same key is loaded, and then with the loaded name and restrictions.
    Unvouched,
    /// A loaded key signed it, as with a zone's DNSKEY set.
    Vouched,
};

/// Every key enters a chunk through here, which enforces that only loaded keys count if there are any.
/// A returned span is valid until the next call. Where it is empty, `missing()` says why.
class KeyChooser {
public:
    static constexpr std::size_t maxCandidates = 16;

    KeyChooser(Chunk& chunk, const KeySet* loaded) : chunk_(chunk), loaded_(loaded) {}

    /// Null if the input may bring its own keys.
    const KeySet* loaded() const { return loaded_; }
    std::span<const Signer> signers(Signer::Tool tool, std::string_view id) const {
        return loaded_ != nullptr ? loaded_->signers(tool, id) : std::span<const Signer>();
    }

    /// The candidates of the loaded set, or of a set that a reader built from the input.
    ChosenKeys from(const KeySet& set, Candidates candidates, Standing standing = Standing::Unvouched);
    /// A key that comes with its record. Without a name it shows its fingerprint.
    ChosenKeys own(const KeyRef& key, std::string_view name = {}, const Restriction& restriction = {},
                   Standing standing = Standing::Unvouched);
    /// The loaded keys with that label or, for an empty one, those that the signature's length suggests.
    /// Without a `family`, the keys and the signature's form decide it.
    ChosenKeys named(std::string_view label, ByteView signature, bool signatureIsNumber,
                     std::optional<Family> family = {});
    /// As `named`, but a `kid` that names no key gets the family's only loaded key, unless that has a `kid` of its own.
    ChosenKeys forToken(std::string_view kid, ByteView signature, bool signatureIsNumber, Family family = Family::Rsa,
                        std::optional<Curve> curve = {});

    /// The key that `named` has already found to be the only one with that label, or null. It lasts as long as this.
    const ChosenKey* soleKey(std::string_view label) const {
        const auto known = soleLabels_.find(NameKind::Label, label);
        return known ? soleKeys_[*known].get() : nullptr;
    }

    const MissingKey& missing() const { return missing_; }
    /// Sets what `missing()` says.
    ChosenKeys none(Note why, Reason reason = Reason::UnknownKey);

private:
    struct Query {
        std::string_view label;
        ByteView signature;
        bool signatureIsNumber = false;
        std::optional<Family> family;
        std::optional<Curve> curve;
        bool isToken = false;
    };

    ChosenKeys lookUp(const Query& query);
    ChosenKeys amongAll(const Query& query);
    bool suits(const Query& query, const Candidate& candidate) const;
    ChosenKeys among(Candidates candidates, const Query& query);
    void offerRsa(Candidates keys, const Query& query);
    void offer(Candidates candidates, const Query& query);
    ChosenKeys unknown(const Query& query);
    ChosenKeys tooMany();
    ChosenKeys notLoaded();
    void choose(const KeySet& set, const Candidate& candidate, bool selfKeyed);
    std::uint32_t place(const KeyRef& key, std::string_view name);

    Chunk& chunk_;
    const KeySet* loaded_;
    IndexTable places_;
    std::vector<ChosenKey> chosen_;
    NameTable soleLabels_;
    std::vector<std::unique_ptr<ChosenKey>> soleKeys_;
    std::vector<Candidate> fitting_;
    MissingKey missing_;
    /// All that the last choice among every loaded key depended on, and its result.
    using Question = std::tuple<std::size_t, std::size_t, std::size_t, std::optional<Family>, std::optional<Curve>>;
    Question lastQuestion_;
    std::vector<ChosenKey> lastAnswer_;
};

} // namespace sigmill
