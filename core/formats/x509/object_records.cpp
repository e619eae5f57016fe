#include "formats/x509/object_records.h"

#include "base/excerpt.h"
#include "input/trial.h"
#include "syntax/refusal.h"
#include "syntax/time.h"
#include "system/parallel.h"

#include <algorithm>

namespace sigmill {
namespace {

/// Throws Error.
std::string idOf(const X509Object& object) {
    constexpr std::size_t longestId = 256;
    std::string name = shortName(object.kind == X509Object::Kind::Crl ? object.issuer : object.subject);
    return name.size() > longestId ? excerpt(name, longestId) : std::move(name);
}

/// They last until the thread's next call.
RecordFields fieldsOf(const X509Object& object) {
    thread_local std::string issuer;
    thread_local std::string subject;
    issuer = nameText(object.issuer);
    subject = nameText(object.subject);
    return {issuer, subject, secondsOf(object.notBefore), secondsOf(object.notAfter)};
}

/// For the signed part of a certificate whose subject `isPlainName`, so that nothing throws.
const Describer certificateDescriber{
    .id =
        [](std::string_view signedPart) {
            thread_local std::string id;
            return std::string_view(id = idOf(parseSignedPart(asBytes(signedPart))));
        },
    .fields = [](std::string_view signedPart) { return fieldsOf(parseSignedPart(asBytes(signedPart))); },
};

/// The rule that the object breaks if its signature is right. Where that depends on which key made it, `keys` becomes
/// that one.
const Breach* breachUnder(const X509Object& object, ChosenKeys& keys, ObjectRules& judge, RecordBuilder& records) {
    const auto breachOf = [&](const ChosenKey& key) { return judge.breachOf(object, records.keyOf(key)); };
    if (keys.size() == 1)
        return breachOf(keys.front());
    if (std::ranges::none_of(keys, breachOf))
        return nullptr;
    const auto signer =
        std::ranges::find_if(keys, [&](const ChosenKey& key) { return isSignedUnder(object, records.keyOf(key)); });
    keys = signer != keys.end() ? ChosenKeys(signer, 1) : keys.first(1);
    return breachOf(keys.front());
}

/// Throws Error or Refusal instead of adding the record.
void addSignatureOf(const X509Object& object, Claim& claim, IssuerChooser& issuers, RecordBuilder& records,
                    ObjectRules* judge) {
    if (asText(object.algorithm) != asText(object.signedAlgorithm))
        throw Refusal(Reason::Mismatch,
                      Note(PHRASE("core", "The algorithm beside the signature is not the one in the signed part.")));
    const IdentifiedAlgorithm algorithm = signatureAlgorithmOf(object.algorithm);
    Place& place = claim.place;
    const bool isHistory = judge == nullptr || judge->judgesHistory();
    place.ifAccepted = timelinessOf(object, isHistory ? records.options().at : records.options().documentTime());
    ChosenKeys keys = issuers.choose(object, algorithm);
    if (object.unusedBits != 0 && !keys.empty() && records.checks(familyOf(*algorithm.choice.scheme)))
        return records.reject(place, Reason::SignatureLength,
                              Note(PHRASE("core", "The signature is declared to end within a byte.")), &keys.front());
    const Note* doubt = keys.empty() ? nullptr : issuers.doubt();
    const bool isJudged = judge != nullptr && !keys.empty() && place.ifAccepted == Reason::None;
    if (const Breach* breach = isJudged ? breachUnder(object, keys, *judge, records) : nullptr) {
        // A record has one detail, so the doubt is settled here.
        if (doubt != nullptr && !isSignedUnder(object, records.keyOf(keys.front())))
            keys = records.keys().none(*doubt);
        place.ifAccepted = breach->reason;
        place.brokenRule = &breach->detail;
    } else if (doubt != nullptr) {
        place.keyIsGuess = true;
        place.brokenRule = doubt;
    }
    claim.signature = object.signature;
    claim.algorithm = algorithm.choice;
    claim.keys.emplace(keys.data(), keys.size());
    records.add(claim);
}

} // namespace

Reason timelinessOf(const X509Object& object, std::optional<std::int64_t> time) {
    if (!time || object.kind == X509Object::Kind::Request)
        return Reason::None;
    const auto notBefore = secondsOf(object.notBefore);
    const auto notAfter = secondsOf(object.notAfter);
    const bool isOpenEnded = object.kind == X509Object::Kind::Crl && object.notAfter.empty();
    if (!notBefore || (!notAfter && !isOpenEnded))
        throw Error(Note(PHRASE("core", "Its period of validity cannot be read.")));
    return RecordBuilder::timelinessAt(*time, notBefore, notAfter);
}

Breach untimelinessOf(const X509Object& object, std::optional<std::int64_t> time) {
    const Reason reason = timelinessOf(object, time);
    if (reason == Reason::None)
        return {};
    return {reason, Note(PHRASE("core", "It counts from %1 to %2."), rfc3339(secondsOf(object.notBefore)),
                         rfc3339(secondsOf(object.notAfter)))};
}

void addX509Record(const X509Object& object, std::uint64_t line, IssuerChooser& issuers, RecordBuilder& records,
                   ObjectRules* judge, std::string id) {
    Claim claim;
    claim.place.line = line;
    claim.ecdsaForm = SignatureForm::Der;
    std::string_view signedPart = asText(object.signedPart);
    RecordFields fields;
    try {
        if (id.empty() && object.kind == X509Object::Kind::Certificate &&
            signedPart.size() <= Batch::longestTextMessage && isPlainName(object.subject) && records.keep(signedPart)) {
            claim.place.id = signedPart;
            claim.place.describer = &certificateDescriber;
        } else {
            claim.place.id = id.empty() ? id = idOf(object) : id;
            if (records.options().keepFields)
                claim.place.fields = &(fields = fieldsOf(object));
        }
        claim.content = asBytes(signedPart);
        addSignatureOf(object, claim, issuers, records, judge);
    } catch (const Error& error) {
        records.reject(claim.place, reasonOf(error), error.note());
    }
}

std::vector<KeyRef> signersOf(std::span<const X509Object* const> objects, const IssuerKeys& keys,
                              const ReadOptions& options, const std::stop_token& stop) {
    constexpr std::size_t slice = 256;
    std::vector<KeyRef> signers(objects.size());
    const auto findInSlice = [&](std::size_t number) {
        Chunk chunk;
        RecordBuilder records(chunk, options, stop);
        records.setSource("");
        IssuerChooser issuers(records.keys(), keys);
        for (std::size_t index = number * slice; index < std::min(objects.size(), (number + 1) * slice); ++index) {
            addX509Record(*objects[index], 0, issuers, records);
            if (const Attempt* accepted = acceptedAttempt(chunk, chunk.records.back()))
                signers[index] = chunk.batch.keys()[accepted->key];
        }
    };
    if (objects.size() > slice)
        runOnAllCores((objects.size() + slice - 1) / slice, findInSlice, stop, {}, options.cores);
    else if (!objects.empty())
        findInSlice(0);
    return signers;
}

} // namespace sigmill
