#include "formats/x509/chains.h"

#include "formats/x509/object_records.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/x509_extensions.h"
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

/// In the order of their issuers, so that neighbours share a key.
std::vector<ChainLink> linksOf(std::vector<const X509Object*> certificates, const ReadOptions& options,
                               const std::stop_token& stop) {
    std::ranges::stable_sort(certificates, {}, [](const X509Object* one) { return asText(one->issuer); });
    std::vector<ChainLink> links(certificates.size());
    const auto read = [&](std::size_t index) {
        ChainLink& link = links[index];
        link.certificate = certificates[index];
        try {
            link.issuerName = canonicalName(link.certificate->issuer);
            readSubjectKey(*link.certificate, link.subject);
        } catch (const Error& error) {
            link.refusal = {.reason = reasonOf(error), .why = error.note()};
        }
    };
    runShortTasks(links.size(), read, stop, options.cores);
    return links;
}

/// A loaded key keeps its own name and restrictions, whatever a certificate says of it.
std::uint32_t listAsLoaded(KeySetBuilder& keys, const KeySet& loaded, const Candidate& key,
                           std::span<const KeyName> names) {
    std::vector<KeyName> all{{NameKind::Label, std::string(loaded.name(key))}};
    all.insert(all.end(), names.begin(), names.end());
    std::uint32_t place = 0;
    for (const Restriction& restriction : loaded.restrictions(key))
        place = keys.add(loaded.key(key), all, restriction);
    return place;
}

/// Returns the key's place in `keys`.
std::uint32_t listLink(KeySetBuilder& keys, const KeySet& loaded, const ListedKey& subject) {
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
        return keys.add(subject.key, subject.names, subject.restriction);
    return listAsLoaded(keys, loaded, *same, isLoadedUnderName ? std::span<const KeyName>() : subject.names);
}

bool hasIssuerIn(const KeySet& keys, const ChainLink& link) {
    return !keys.named(NameKind::Subject, link.issuerName).empty() ||
           !keys.named(NameKind::KeyId, asText(link.certificate->authorityKeyId)).empty();
}

} // namespace

void ChainBuilder::add(const X509Object& object) {
    if (isCaCertificate(object) || (takesCrlSigners_ && isCrlSignerCertificate(object)))
        cas_.add(object);
}

std::shared_ptr<const KeySet> ChainBuilder::finish(const ReadOptions& options, const std::stop_token& stop) const {
    const KeySet& loaded = *options.keys;
    const std::vector<Candidate> withoutSubject = keysWithoutSubject(loaded);
    std::vector<ChainLink> links = linksOf(cas_.all(), options, stop);
    KeySetBuilder all;
    KeySetBuilder newest;
    const auto admit = [&](ChainLink& link) {
        link.counts = true;
        all.addCertificate(listLink(all, loaded, link.subject), std::string(asText(link.certificate->whole)));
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
        const std::vector<KeyRef> signers =
            signersOf(certificates, {nullptr, withoutSubject, issuers.get()}, options, stop);
        for (std::size_t index = 0; index < due.size(); ++index)
            if (signers[index] && timelinessOf(*certificates[index], options.at) == Reason::None)
                admit(*due[index]);
    }
    for (ChainLink& link : links)
        if (!link.counts)
            all.passOver(std::move(link.refusal), link.subject.names);
    return std::move(all).finish();
}

} // namespace sigmill
