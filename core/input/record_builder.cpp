#include "input/record_builder.h"

#include "crypto/curves/ecdsa_encoding.h"
#include "files/scratch.h"
#include "files/source.h"
#include "input/algorithm_options.h"
#include "input/refusal_detail.h"
#include "syntax/asn1/cms.h"
#include "syntax/refusal.h"
#include "syntax/token_search.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Among candidates that all refuse a signature, the one that came closest speaks for the record.
int closeness(Reason refusal) {
    return refusal == Reason::KeyRestriction    ? 0
           : refusal == Reason::SignatureLength ? 1
           : refusal == Reason::SignatureRange  ? 2
                                                : 3;
}

} // namespace

RecordBuilder::RecordBuilder(Chunk& chunk, const ReadOptions& options, std::stop_token stop)
    : chunk_(chunk), options_(options), stop_(std::move(stop)), keys_(chunk, options.keys.get()),
      digests_(options.digests, stop_) {}

void RecordBuilder::setSource(std::string_view name) {
    if (chunk_.sources.empty() || chunk_.sources.back() != name)
        chunk_.sources.emplace_back(name);
}

std::span<char> RecordBuilder::textSpace(std::size_t size) {
    const std::span<char> kept = chunk_.batch.text().lend(size);
    return kept.empty() ? threadScratch(size) : kept;
}

void RecordBuilder::undo() {
    KeptText text = std::move(chunk_.batch.text());
    chunk_.clear();
    chunk_.batch.text() = std::move(text);
    covered_.clear();
    // Both remember keys by their places in the batch.
    std::destroy_at(&keys_);
    std::construct_at(&keys_, chunk_, options_.keys.get());
    digests_ = MessageDigests(options_.digests, stop_);
}

void RecordBuilder::add(const Claim& claim) {
    if (addWithCachedAlgorithm(claim))
        return;
    if (const auto scheme = claim.algorithm.scheme ? claim.algorithm.scheme : options_.algorithm.scheme) {
        if (!checks(familyOf(*scheme)))
            return skip(claim.place, familyTitle(familyOf(*scheme)));
        if (Note conflict = conflictWithOptions(algorithmFor(claim, nullptr), options_.algorithm); !conflict.empty())
            return reject(claim.place, Reason::KeyRestriction, std::move(conflict));
    }
    const ChosenKeys keys = keysFor(claim);
    const Algorithm algorithm = algorithmFor(claim, keys.empty() ? nullptr : &keyOf(keys.front()));
    if (Note conflict = conflictWithOptions(algorithm, options_.algorithm); !conflict.empty())
        return reject(claim.place, Reason::KeyRestriction, std::move(conflict));
    if (!digestSuits(claim, algorithm))
        return;
    if (keys.empty()) {
        const MissingKey& missing = keys_.missing();
        return reject(familyOf(algorithm.scheme), claim.place, missing.reason, missing.why);
    }

    Record& record = start(claim.place, &keys.front());
    record.reason = Reason::KeyRestriction;
    digests_.start(claim.content, claim.kind == Claim::Content::File);
    try {
        const ChosenKey* closest = &keys.front();
        for (const ChosenKey& chosen : keys)
            if (settle(record, chosen, attempt(claim, chosen, keys.size() == 1)))
                closest = &chosen;
        chunk_.hasChoices = chunk_.hasChoices || record.attemptCount > 1;
        if (record.attemptCount == 0 && record.keyIsGuess && record.reason != Reason::KeyRestriction) {
            record.reason = Reason::UnknownKey;
            record.key = noIndex;
            return;
        }
        if (record.attemptCount == 0 && startsAsSignedData(claim.signature))
            throw Refusal(Reason::Unsupported,
                          Note(PHRASE("core", "The signature is a whole CMS object. Save it in binary as NAME.p7s, "
                                              "beside its message as NAME.")));
        const Algorithm shown = algorithmFor(claim, &keyOf(*closest));
        if (record.attemptCount == 0)
            chunk_.describe(record, refusalDetail(record.reason, *closest, keyOf(*closest), shown,
                                                  claim.signature.size(), claim.ecdsaForm));
        if (options_.keepEvidence && (record.attemptCount == 0 || !chunk_.batch[record.firstAttempt].hasText()))
            keepEvidence(record, claim, shown);
    } catch (const Error& unreadable) {
        if (record.attemptCount == 0) {
            record.reason = reasonOf(unreadable);
            chunk_.describe(record, unreadable.note());
        }
    }
}

/// The candidates that the options let count. If there are none, `keys_.missing()` says why.
ChosenKeys RecordBuilder::keysFor(const Claim& claim) {
    const auto scheme = claim.algorithm.scheme ? claim.algorithm.scheme : options_.algorithm.scheme;
    const ChosenKeys keys =
        claim.keys ? *claim.keys
                   : keys_.named(claim.keyName, claim.signature,
                                 options_.padSignatures || readsAsNumber(claim, scheme.value_or(Scheme::Pkcs1)),
                                 scheme ? std::optional(familyOf(*scheme)) : std::nullopt);
    // To a record that says that it is RSA, a curve's key is as good as none.
    const auto counts = [&](const ChosenKey& chosen) {
        const Family family = keyOf(chosen).family();
        return scheme ? familyOf(*scheme) != Family::Rsa || family == Family::Rsa : checks(family);
    };
    if (std::ranges::all_of(keys, counts))
        return keys;
    checkedKeys_.clear();
    std::ranges::copy_if(keys, std::back_inserter(checkedKeys_), counts);
    if (!checkedKeys_.empty())
        return checkedKeys_;
    const PublicKey& key = keyOf(keys.front());
    if (scheme)
        return keys_.none(Note(PHRASE("core", "The signature is RSA, and its key is on the curve %1."), key.title()));
    // A row without a scheme may be RSA, and must not be skipped for naming a loaded key of another kind.
    if (key.family() != Family::Rsa && !claim.keys && checks(Family::Rsa))
        return keys_.none(
            Note(PHRASE("core", "The key is on the curve %1, which --algorithms leaves out."), key.title()));
    return keys_.none(skippedNote(familyTitle(key.family())), Reason::NotRsa);
}

/// Where nothing names them, a curve's key decides the scheme, and the hash is the digest's or the curve's usual one.
Algorithm RecordBuilder::algorithmFor(const Claim& claim, const PublicKey* key) const {
    const bool onCurve = key != nullptr && key->family() != Family::Rsa;
    Algorithm fallback = onCurve ? usualAlgorithm(key->curve().curve) : Algorithm();
    if (claim.kind == Claim::Content::Digest && (onCurve || claim.algorithm.scheme == Scheme::Ecdsa))
        for (const Hash hash : {Hash::Sha1, Hash::Sha224, Hash::Sha256, Hash::Sha384, Hash::Sha512})
            if (digestSize(hash) == claim.content.size())
                fallback.hash = hash;
    return resolveAlgorithm(claim.algorithm, options_.algorithm, fallback);
}

/// Rejects the record if it gives a digest that the algorithm cannot use.
bool RecordBuilder::digestSuits(const Claim& claim, const Algorithm& algorithm) {
    if (claim.kind != Claim::Content::Digest)
        return true;
    Note problem;
    if (algorithm.scheme == Scheme::Eddsa)
        problem = Note(PHRASE("core", "EdDSA signs the message itself, so a digest is not enough. Give the message."));
    else if (signsHash(algorithm.scheme) && claim.content.size() != digestSize(algorithm.hash))
        problem = Note(PHRASE("core", "The digest has %1 bits, but %2 makes %3. Name the right hash."),
                       claim.content.size() * 8, title(algorithm.hash), digestSize(algorithm.hash) * 8);
    if (!problem.empty())
        reject(familyOf(algorithm.scheme), claim.place, Reason::Malformed, problem);
    return problem.empty();
}

void RecordBuilder::add(const Place& place, std::span<const StoredAttempt> attempts) {
    if (attempts.empty())
        return reject(place, keys_.missing().reason, keys_.missing().why);
    if (const StoredAttempt& only = attempts.front();
        attempts.size() == 1 && only.key.clearedChoice == choiceCode(choiceOf(only.algorithm)) &&
        chunk_.batch.add(only.key.index, only.key.cleared, only.signature, only.digest)) {
        start(place, &only.key, 1);
        return;
    }
    const auto isChecked = [this](const StoredAttempt& stored) { return checks(familyOf(stored.algorithm.scheme)); };
    const auto first = std::ranges::find_if(attempts, isChecked);
    if (first == attempts.end())
        return skip(place, familyTitle(familyOf(attempts.front().algorithm.scheme)));
    for (const StoredAttempt& stored : attempts)
        if (Note conflict = conflictWithOptions(stored.algorithm, options_.algorithm);
            isChecked(stored) && !conflict.empty())
            return reject(place, Reason::KeyRestriction, std::move(conflict));
    Record& record = start(place, &first->key);
    record.reason = Reason::KeyRestriction;
    for (const StoredAttempt& stored : attempts) {
        const auto& [chosen, algorithm, signature, payload] = stored;
        if (!isChecked(stored) ||
            !permit(chosen, choiceOf(algorithm), resolveAlgorithm(choiceOf(algorithm), options_.algorithm)))
            continue;
        const bool added = chunk_.batch.add(chosen.index, chosen.cleared, signature, payload);
        settle(record, chosen, added ? Reason::None : Reason::SignatureRange);
    }
    if (record.attemptCount == 0)
        chunk_.describe(record, refusalDetail(record.reason, first->key, keyOf(first->key), first->algorithm,
                                              first->signature.size(), SignatureForm::Fixed));
}

/// The short way for a plain record whose only key has cleared the same algorithm before, as nearly all have.
[[gnu::flatten]] bool RecordBuilder::addWithCachedAlgorithm(const Claim& claim) {
    const ChosenKey* key = !claim.keys               ? keys_.soleKey(claim.keyName)
                           : claim.keys->size() == 1 ? claim.keys->data()
                                                     : nullptr;
    if (key == nullptr || key->clearedChoice != choiceCode(claim.algorithm) || claim.kind != Claim::Content::Message)
        return false;
    const Scheme scheme = key->cleared.scheme;
    ByteView signature = claim.signature;
    if (scheme == Scheme::Ecdsa &&
        familyRow(Family::Ecdsa).normalise(keyOf(*key), scheme, claim.ecdsaForm, signature, normalised_) !=
            Reason::None)
        return false;
    if (!chunk_.batch.addAsText(key->index, key->cleared, signature, claim.content))
        return false;
    start(claim.place, key, 1);
    return true;
}

void RecordBuilder::reject(Family family, const Place& place, Reason reason, Note detail) {
    if (family != Family::Rsa && !checks(family))
        skip(place, familyTitle(family));
    else
        reject(place, reason, std::move(detail));
}

void RecordBuilder::reject(const Place& place, Reason reason, Note detail, const ChosenKey* key) {
    if (!factsOf(reason).fromReader)
        throw std::invalid_argument("only an engine or a diagnosis gives this reason");
    for (std::string& value : detail.values)
        if (holdsToken(value))
            value = withoutTokens(value);
    Record& record = start(place, key);
    record.reason = reason;
    record.detail = noIndex;
    if (!chunk_.details.empty() && chunk_.details.back() == detail)
        record.detail = static_cast<std::uint32_t>(chunk_.details.size() - 1);
    else if (!detail.empty())
        chunk_.describe(record, std::move(detail));
}

void RecordBuilder::rejectTooLarge(const Place& place) {
    reject(place, Reason::TooLarge,
           Note(PHRASE("core", "The record is larger than %1 MiB. Give a large message as a message_file or a digest."),
                maxRecordBytes >> 20));
}

void RecordBuilder::keepFields(const RecordFields& fields) {
    chunk_.fields.resize(chunk_.records.size());
    chunk_.fields.back() = {chunk_.keep(fields.issuer), chunk_.keep(fields.subject), fields.notBefore, fields.notAfter};
}

void RecordBuilder::show(std::size_t field, std::string_view text, std::size_t first, std::size_t end) {
    // A line of many tokens would otherwise fill the output with the square of its length.
    constexpr std::size_t longestField = 4096;
    chunk_.textFields.resize(options_.textFields.size());
    std::vector<TextRange>& values = chunk_.textFields[field];
    values.resize(first);
    values.resize(end, chunk_.keep(excerpt(withoutTokens(text), longestField)));
}

void RecordBuilder::keepStampedRow(const HeadedCell& id, const HeadedCell& timestamp, std::string_view messageHeading) {
    chunk_.stampedRows.push_back({static_cast<std::uint32_t>(size() - 1),
                                  {chunk_.keep(id.heading), chunk_.keep(id.text)},
                                  {chunk_.keep(timestamp.heading), chunk_.keep(timestamp.text)},
                                  chunk_.keep(messageHeading)});
}

bool RecordBuilder::readsAsNumber(const Claim& claim, Scheme scheme) const {
    return familyOf(scheme) == Family::Rsa && (claim.signatureIsNumber || options_.padSignatures || !signsHash(scheme));
}

/// If the options and the key permit the algorithm, sets the key's `cleared`, in which an open salt length may have
/// become the key's. Later records with the same `choice` then take the short way.
bool RecordBuilder::permit(const ChosenKey& chosen, const AlgorithmChoice& choice, const Algorithm& algorithm) const {
    if (familyOf(algorithm.scheme) != keyOf(chosen).family() ||
        !conflictWithOptions(algorithm, options_.algorithm).empty())
        return false;
    const unsigned bits = chunk_.batch.keys()[chosen.index]->bits();
    if (Algorithm bound = algorithm; algorithm.scheme == Scheme::Pss) {
        bound.salt = options_.algorithm.salt.value_or(saltAuto);
        if (bound.salt != saltAuto && demandedSalt(bound, bits) != demandedSalt(algorithm, bits))
            return false;
    }
    const auto permitted = chosen.set != nullptr ? chosen.set->permit(chosen.candidate, algorithm)
                                                 : chosen.restriction.permit(algorithm, bits);
    if (permitted) {
        chosen.clearedChoice = choiceCode(choice);
        chosen.cleared = *permitted;
    }
    return permitted.has_value();
}

/// `None` if the attempt joined the batch, and otherwise why this key refuses the signature.
Reason RecordBuilder::attempt(const Claim& claim, const ChosenKey& chosen, bool isOnlyKey) {
    const PublicKey& key = keyOf(chosen);
    const bool isDigest = claim.kind == Claim::Content::Digest;
    const bool isCleared =
        chosen.clearedChoice == choiceCode(claim.algorithm) && (!isDigest || key.family() == Family::Rsa);
    if (!isCleared && !permit(chosen, claim.algorithm, algorithmFor(claim, &key)))
        return Reason::KeyRestriction;
    const Algorithm& algorithm = chosen.cleared;
    if (isDigest) {
        // The digest's length may have chosen the hash, which must not carry over to a record with a message.
        chosen.clearedChoice = key.family() == Family::Rsa ? chosen.clearedChoice : 0;
        if (algorithm.scheme == Scheme::Eddsa ||
            (signsHash(algorithm.scheme) && claim.content.size() != digestSize(algorithm.hash)))
            return Reason::KeyRestriction;
    }
    ByteView signature = claim.signature;
    const SignatureForm form = key.family() == Family::Ecdsa            ? claim.ecdsaForm
                               : readsAsNumber(claim, algorithm.scheme) ? SignatureForm::Number
                                                                        : SignatureForm::Fixed;
    Reason refusal = familyRow(key.family()).normalise(key, algorithm.scheme, form, signature, normalised_);
    if (refusal == Reason::SignatureLength && options_.padSignatures && key.family() == Family::Ecdsa &&
        form != SignatureForm::Der)
        refusal = padEcdsa(claim, chosen, signature);
    if (refusal != Reason::None)
        return refusal;
    if (isOnlyKey && claim.kind == Claim::Content::Message &&
        chunk_.batch.addAsText(chosen.index, algorithm, signature, claim.content))
        return Reason::None;
    const auto payload =
        isDigest && signsHash(algorithm.scheme) ? claim.content : digests_.under(key, chosen.index, algorithm);
    if (!payload)
        return Reason::Mismatch;
    const bool added = isOnlyKey ? chunk_.batch.add(chosen.index, algorithm, signature, *payload)
                                 : chunk_.batch.addCandidate(chosen.index, algorithm, signature, *payload);
    return added ? Reason::None : Reason::SignatureRange;
}

/// Nothing shows where r ends, so OpenSSL picks the reading that the engines get. One signature in 128 is that short.
Reason RecordBuilder::padEcdsa(const Claim& claim, const ChosenKey& chosen, ByteView& signature) {
    const PublicKey& key = keyOf(chosen);
    const std::vector<Bytes> readings = paddedEcdsaReadings(claim.signature, key.signatureSize() / 2);
    if (readings.empty())
        return Reason::SignatureLength;
    const auto digest =
        claim.kind == Claim::Content::Digest ? claim.content : digests_.under(key, chosen.index, chosen.cleared);
    const auto verifier = familyRow(Family::Ecdsa).openSslVerifier(key);
    const auto right = std::ranges::find_if(readings, [&](const Bytes& reading) {
        return digest && key.isInRange(reading) && verifier->accepts(chosen.cleared, reading, *digest);
    });
    signature = normalised_ = right != readings.end() ? *right : readings.front();
    return Reason::None;
}

bool RecordBuilder::settle(Record& record, const ChosenKey& chosen, Reason outcome) {
    const bool attempted = outcome == Reason::None;
    const bool speaks = record.attemptCount == 0 && (attempted || closeness(outcome) > closeness(record.reason));
    if (speaks) {
        record.reason = attempted ? Reason::Mismatch : outcome;
        record.key = chosen.index;
    }
    record.selfKeyed = record.selfKeyed || chosen.selfKeyed;
    record.attemptCount += attempted ? 1 : 0;
    return speaks;
}

void RecordBuilder::keepEvidence(Record& record, const Claim& claim, const Algorithm& algorithm) {
    // Message files can be far larger than the rows that name them, so they stop being kept once the chunk is full.
    constexpr std::size_t longestMessage = std::size_t{1} << 20;
    constexpr std::size_t fullText = std::size_t{8} << 20;
    Evidence evidence{.algorithm = algorithm};
    if (claim.kind != Claim::Content::Digest || !signsHash(algorithm.scheme))
        if (const auto message = digests_.message(chunk_.text.size() < fullText ? longestMessage : 0))
            evidence.message = chunk_.keep(asText(*message));
    if (record.attemptCount == 0) {
        evidence.signature = chunk_.keep(asText(claim.signature));
        if (claim.kind == Claim::Content::Digest)
            evidence.digest = chunk_.keep(asText(claim.content));
    }
    record.evidence = static_cast<std::uint32_t>(chunk_.evidence.size());
    chunk_.evidence.push_back(evidence);
}

} // namespace sigmill
