#include "input/record_builder.h"

#include "crypto/family.h"
#include "files/source.h"

#include <algorithm>

namespace sigmill {
namespace {

/// What the record names, else what the options name, else the default. Parts that the scheme does not use stay at
/// their defaults, so that engines see few distinct algorithms.
Algorithm resolveAlgorithm(const AlgorithmChoice& named, const AlgorithmChoice& options) {
    Algorithm algorithm;
    algorithm.scheme = named.scheme.value_or(options.scheme.value_or(algorithm.scheme));
    if (signsHash(algorithm.scheme))
        algorithm.mgf1 = algorithm.hash = named.hash.value_or(options.hash.value_or(algorithm.hash));
    if (algorithm.scheme == Scheme::Pss) {
        algorithm.mgf1 = named.mgf1.value_or(options.mgf1.value_or(algorithm.hash));
        algorithm.salt = named.salt.value_or(saltAuto);
        if (algorithm.salt == saltAuto)
            algorithm.salt = options.salt.value_or(saltAuto);
    }
    return algorithm;
}

/// Among candidates that all refuse a signature, the one that came closest speaks for the record.
int closeness(Reason refusal) {
    return refusal == Reason::KeyRestriction    ? 0
           : refusal == Reason::SignatureLength ? 1
           : refusal == Reason::SignatureRange  ? 2
                                                : 3;
}

} // namespace

RecordBuilder::RecordBuilder(Chunk& chunk, const ReadOptions& options, std::stop_token stop)
    : chunk_(chunk), options_(options), stop_(std::move(stop)), keys_(chunk, options.keys.get()), digests_(stop_) {}

void RecordBuilder::setSource(std::string_view name) {
    if (chunk_.sources.empty() || chunk_.sources.back() != name)
        chunk_.sources.emplace_back(name);
}

void RecordBuilder::add(const Claim& claim) {
    if (addAsBefore(claim))
        return;
    const Algorithm algorithm = resolveAlgorithm(claim.algorithm, options_.algorithm);
    if (!optionsAllow(claim.place, algorithm))
        return;
    if (claim.kind == Claim::Content::Digest && signsHash(algorithm.scheme) &&
        claim.content.size() != digestSize(algorithm.hash))
        return reject(claim.place, Reason::Malformed,
                      Note(PHRASE("core", "The digest has %1 bits, but %2 makes %3. Name the right hash."),
                           claim.content.size() * 8, title(algorithm.hash), digestSize(algorithm.hash) * 8));
    const ChosenKeys keys =
        claim.keys ? *claim.keys : keys_.named(claim.keyName, claim.signature, readsAsNumber(claim, algorithm));
    if (keys.empty())
        return rejectForKey(claim.place);

    Record& record = start(claim.place, &keys.front());
    record.reason = Reason::KeyRestriction;
    digests_.start(claim.content, claim.kind == Claim::Content::File);
    try {
        for (const ChosenKey& chosen : keys)
            settle(record, chosen, attempt(claim, chosen));
        if (record.attemptCount == 0)
            describe(record, algorithm, claim.signature.size());
        if (options_.keepEvidence)
            keepEvidence(record, claim, algorithm);
    } catch (const Error& unreadable) {
        if (record.attemptCount == 0) {
            record.reason = Reason::Malformed;
            chunk_.describe(record, unreadable.note());
        }
    }
}

void RecordBuilder::add(const Place& place, std::span<const StoredAttempt> attempts) {
    if (attempts.empty())
        return rejectForKey(place);
    for (const StoredAttempt& stored : attempts)
        if (!optionsAllow(place, stored.algorithm))
            return;
    Record& record = start(place, &attempts.front().key);
    record.reason = Reason::KeyRestriction;
    for (const auto& [chosen, stored, signature, digest] : attempts) {
        if (!permit(chosen, choiceOf(stored)))
            settle(record, chosen, Reason::KeyRestriction);
        else if (chunk_.batch.add(chosen.index, chosen.cleared, signature, digest))
            settle(record, chosen, Reason::None);
        else
            settle(record, chosen, Reason::SignatureRange);
    }
    if (record.attemptCount == 0)
        describe(record, attempts.front().algorithm, attempts.front().signature.size());
}

/// The short way for a plain record whose only key has cleared the same algorithm before, as nearly all have.
[[gnu::flatten]] bool RecordBuilder::addAsBefore(const Claim& claim) {
    const ChosenKey* key = !claim.keys               ? keys_.soleKey(claim.keyName)
                           : claim.keys->size() == 1 ? claim.keys->data()
                                                     : nullptr;
    if (key == nullptr || key->clearedChoice != choiceCode(claim.algorithm) || claim.kind != Claim::Content::Message ||
        !signsHash(key->cleared.scheme) || claim.signature.size() != chunk_.batch.keys()[key->index]->signatureSize())
        return false;
    Record* record = addCleared(claim.place, *key, claim.signature, digestOf(key->cleared.hash, claim.content).view());
    if (record != nullptr && options_.keepEvidence) {
        digests_.start(claim.content, false);
        keepEvidence(*record, claim, resolveAlgorithm(claim.algorithm, options_.algorithm));
    }
    return record != nullptr;
}

void RecordBuilder::reject(const Place& place, Reason reason, Note detail, const ChosenKey* key) {
    if (!factsOf(reason).fromReader)
        throw std::invalid_argument("only an engine or a diagnosis gives this reason");
    Record& record = start(place, key);
    record.reason = reason;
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

void RecordBuilder::rejectForKey(const Place& place) {
    reject(place, keys_.missing().reason, keys_.missing().why);
}

bool RecordBuilder::readsAsNumber(const Claim& claim, const Algorithm& algorithm) const {
    return claim.signatureIsNumber || options_.padSignatures || !signsHash(algorithm.scheme);
}

/// Rejects the record if they do not. The salt depends on the key, so `permit` checks that.
bool RecordBuilder::optionsAllow(const Place& place, const Algorithm& algorithm) {
    const AlgorithmChoice& bound = options_.algorithm;
    const auto refuse = [&](std::string_view named, std::string_view option, std::string_view value) {
        reject(place, Reason::KeyRestriction,
               Note(PHRASE("core", "The record names %1, but %2 demands %3."), named, option, value));
        return false;
    };
    if (bound.scheme && bound.scheme != algorithm.scheme)
        return refuse(name(algorithm.scheme), "--scheme", name(*bound.scheme));
    if (bound.hash && bound.hash != algorithm.hash && signsHash(algorithm.scheme))
        return refuse(name(algorithm.hash), "--hash", name(*bound.hash));
    if (bound.mgf1 && bound.mgf1 != algorithm.mgf1 && algorithm.scheme == Scheme::Pss)
        return refuse(name(algorithm.mgf1), "--mgf1", name(*bound.mgf1));
    if (algorithm.scheme == Scheme::Raw && !bound.scheme) {
        reject(place, Reason::KeyRestriction,
               Note(PHRASE(
                   "core",
                   "The record asks for raw RSA, which anyone can forge. It is checked only under --scheme raw.")));
        return false;
    }
    return true;
}

/// For a choice that `optionsAllow` has passed. If the key permits it too, sets the key's `cleared`, in which an open
/// salt length may have become the key's.
bool RecordBuilder::permit(const ChosenKey& chosen, const AlgorithmChoice& choice) const {
    const Algorithm algorithm = resolveAlgorithm(choice, options_.algorithm);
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
Reason RecordBuilder::attempt(const Claim& claim, const ChosenKey& chosen) {
    if (!permit(chosen, claim.algorithm))
        return Reason::KeyRestriction;
    const Algorithm& algorithm = chosen.cleared;
    const PublicKey& key = *chunk_.batch.keys()[chosen.index];
    ByteView signature = claim.signature;
    const SignatureForm form = readsAsNumber(claim, algorithm) ? SignatureForm::Number : SignatureForm::Fixed;
    if (const Reason refusal = familyRow(key.family()).normalise(key, algorithm.scheme, form, signature, normalised_);
        refusal != Reason::None)
        return refusal;
    const bool isDigest = claim.kind == Claim::Content::Digest && signsHash(algorithm.scheme);
    const auto digest = isDigest ? claim.content : digests_.under(key.rsa(), chosen.index, algorithm);
    if (!digest)
        return Reason::Mismatch;
    return chunk_.batch.add(chosen.index, algorithm, signature, *digest) ? Reason::None : Reason::SignatureRange;
}

void RecordBuilder::settle(Record& record, const ChosenKey& chosen, Reason outcome) {
    const bool attempted = outcome == Reason::None;
    if (record.attemptCount == 0 && (attempted || closeness(outcome) > closeness(record.reason))) {
        record.reason = attempted ? Reason::Mismatch : outcome;
        record.key = chosen.index;
    }
    record.selfKeyed = record.selfKeyed || chosen.selfKeyed;
    record.attemptCount += attempted ? 1 : 0;
}

void RecordBuilder::describe(Record& record, const Algorithm& algorithm, std::size_t signatureSize) {
    const PublicKey& key = *chunk_.batch.keys()[record.key];
    Note detail;
    if (record.reason == Reason::SignatureLength)
        detail = Note(PHRASE("core", "The signature's length in bytes is %1, and the key's is %2."), signatureSize,
                      key.signatureSize());
    else if (record.reason == Reason::SignatureRange)
        detail = Note(PHRASE("core", "The signature is not below the key's modulus, so this key did not make it."));
    else if (record.reason == Reason::Mismatch)
        detail = Note(PHRASE("core", "As a number, the message is not below the key's modulus."));
    else if (algorithm.scheme == Scheme::Pss)
        detail = Note(PHRASE("core", "The key or --salt does not allow PSS with %1, MGF1 with %2 and salt length %3."),
                      title(algorithm.hash), title(algorithm.mgf1), saltName(algorithm.salt));
    else if (algorithm.scheme == Scheme::Pkcs1)
        detail = Note(PHRASE("core", "The key does not allow PKCS#1 signatures with %1."), title(algorithm.hash));
    else
        detail = Note(PHRASE("core", "The key does not allow the scheme %1."), name(algorithm.scheme));
    chunk_.describe(record, std::move(detail));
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
