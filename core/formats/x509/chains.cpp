#include "formats/x509/chains.h"

#include "formats/x509/object_records.h"
#include "keys/key_encodings.h"
#include "system/parallel.h"

#include <algorithm>
#include <unordered_set>

namespace sigmill {
namespace {

struct ChainLink {
    const X509Object* certificate = nullptr;
    std::string issuerName;
    /// Without a key if that is unusable.
    ListedKey subject;
    PassedOverKey refusal{.reason = Reason::UnknownKey};
    bool counts = false;
};

/// Calls `task` with the start and the end of each slice of `count` things.
void inSlices(std::size_t count, const std::stop_token& stop,
              const std::function<void(std::size_t, std::size_t)>& task) {
    constexpr std::size_t slice = 256;
    if (count <= slice)
        return task(0, count);
    runOnAllCores((count + slice - 1) / slice,
                  [&](std::size_t index) { task(index * slice, std::min(count, (index + 1) * slice)); }, stop);
}

/// In the order of their issuers, so that neighbours share a key.
std::vector<ChainLink> linksOf(std::vector<const X509Object*> certificates, const std::stop_token& stop) {
    std::ranges::stable_sort(certificates, {}, [](const X509Object* one) { return asText(one->issuer); });
    std::vector<ChainLink> links(certificates.size());
    inSlices(links.size(), stop, [&](std::size_t index, std::size_t end) {
        for (; index < end; ++index) {
            ChainLink& link = links[index];
            link.certificate = certificates[index];
            try {
                link.issuerName = canonicalName(link.certificate->issuer);
                readSubjectKey(*link.certificate, link.subject);
            } catch (const Error& error) {
                link.refusal = {.reason = reasonOf(error), .why = error.note()};
            }
        }
    });
    return links;
}

/// A loaded key keeps its own name and restrictions, whatever a certificate says of it.
void listAsLoaded(KeySetBuilder& keys, const KeySet& loaded, const Candidate& key, std::span<const KeyName> names) {
    std::vector<KeyName> all{{NameKind::Label, std::string(loaded.name(key))}};
    all.insert(all.end(), names.begin(), names.end());
    for (const Restriction& restriction : loaded.restrictions(key))
        keys.add(loaded.key(key), all, restriction);
}

void listLink(KeySetBuilder& keys, const KeySet& loaded, const ListedKey& subject) {
    // The loaded keys of the same name stay candidates, as when a root certifies its next key.
    bool isLoadedUnderName = false;
    const Candidate* same = loaded.find(*subject.key);
    for (const KeyName& name : subject.names)
        for (const Candidate& namesake :
             name.kind == NameKind::Label ? Candidates() : loaded.named(name.kind, name.text)) {
            listAsLoaded(keys, loaded, namesake, {&name, 1});
            isLoadedUnderName |= same != nullptr && namesake.key == same->key && name.kind == NameKind::Subject;
        }
    if (same == nullptr)
        keys.add(subject.key, subject.names, subject.restriction);
    else if (!isLoadedUnderName)
        listAsLoaded(keys, loaded, *same, subject.names);
}

bool hasIssuerIn(const KeySet& keys, const ChainLink& link) {
    return !keys.named(NameKind::Subject, link.issuerName).empty() ||
           !keys.named(NameKind::KeyId, asText(link.certificate->authorityKeyId)).empty();
}

bool openSslAccepts(const Chunk& chunk, const Record& record,
                    std::vector<std::unique_ptr<OpenSslVerifier>>& verifiers) {
    verifiers.resize(chunk.batch.keys().size());
    for (std::uint32_t index = 0; index < record.attemptCount; ++index) {
        const Attempt& attempt = chunk.batch[record.firstAttempt + index];
        auto& verifier = verifiers[attempt.key];
        if (const PublicKey& key = chunk.batch.key(attempt); !verifier)
            verifier = familyRow(key.family()).openSslVerifier(key);
        if (verifier->accepts(attempt.algorithm, chunk.batch.signature(attempt), chunk.batch.payload(attempt)))
            return true;
    }
    return false;
}

} // namespace

std::vector<std::uint8_t> whichAreValid(std::span<const X509Object* const> certificates, const KeySet& vouched,
                                        const ReadOptions& options, const std::stop_token& stop) {
    const std::vector<Candidate> withoutSubject = keysWithoutSubject(*options.keys);
    std::vector<std::uint8_t> areValid(certificates.size());
    inSlices(certificates.size(), stop, [&](std::size_t index, std::size_t end) {
        Chunk chunk;
        RecordBuilder records(chunk, options, stop);
        records.setSource("");
        IssuerChooser issuers(records.keys(), nullptr, withoutSubject, &vouched);
        std::vector<std::unique_ptr<OpenSslVerifier>> verifiers;
        for (; index < end; ++index) {
            addNamedX509Record(*certificates[index], "CERTIFICATE", 0, issuers, records);
            const Record& record = chunk.records.back();
            areValid[index] = chunk.reasonOnceDecided(record, openSslAccepts(chunk, record, verifiers)) == Reason::None;
        }
    });
    return areValid;
}

void ChainBuilder::add(const X509Object& object) {
    if (isCaCertificate(object))
        cas_.add(object);
}

std::shared_ptr<const KeySet> ChainBuilder::finish(const ReadOptions& options, const std::stop_token& stop) const {
    const KeySet& loaded = *options.keys;
    std::vector<ChainLink> links = linksOf(cas_.all(), stop);
    KeySetBuilder all;
    KeySetBuilder newest;
    const auto admit = [&](ChainLink& link) {
        link.counts = true;
        listLink(all, loaded, link.subject);
        listLink(newest, loaded, link.subject);
    };
    // The certificate of a loaded key only names that key, so it need not be valid.
    std::unordered_set<std::string_view> keyIds;
    for (ChainLink& link : links) {
        if (link.subject.key && loaded.find(*link.subject.key) != nullptr)
            admit(link);
        if (!link.certificate->subjectKeyId.empty())
            keyIds.insert(asText(link.certificate->subjectKeyId));
    }

    // Each round tries only the keys that the one before has added, so a loop ends.
    for (int depth = 0; depth < longestChain; ++depth) {
        const auto issuers = std::exchange(newest, {}).finish();
        if (depth > 0 && issuers->empty())
            break;
        std::vector<ChainLink*> due;
        std::vector<const X509Object*> certificates;
        for (ChainLink& link : links) {
            if (link.counts || !link.subject.key)
                continue;
            // A key that was loaded without a certificate may be the issuer that is found nowhere.
            const bool mayBeUnderLoaded =
                depth == 0 && (hasIssuerIn(loaded, link) || !keyIds.contains(asText(link.certificate->authorityKeyId)));
            if (mayBeUnderLoaded || hasIssuerIn(*issuers, link)) {
                due.push_back(&link);
                certificates.push_back(link.certificate);
            }
        }
        const std::vector<std::uint8_t> areValid = whichAreValid(certificates, *issuers, options, stop);
        for (std::size_t index = 0; index < due.size(); ++index)
            if (areValid[index] != 0)
                admit(*due[index]);
    }
    for (ChainLink& link : links)
        if (!link.counts)
            all.passOver(std::move(link.refusal), link.subject.names);
    return std::move(all).finish();
}

} // namespace sigmill
