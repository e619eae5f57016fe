// The members of Authorities that settle which CAs are valid.
#include "formats/x509/authorities.h"

#include "formats/x509/object_records.h"
#include "system/parallel.h"

#include <algorithm>

namespace sigmill {

Authorities::Authorities(const IssuerKeys& keys, const Revocations& revocations, const ReadOptions& options,
                         const std::stop_token& stop)
    : revocations_(revocations), options_(options), crls_(revocations.crls().size()) {
    collect(keys, stop);
    // Only now is it known which signers of CRLs count. A parent comes before its children.
    for (Authority* one : judgeInRounds(stop)) {
        if (one->parent != nullptr && one->parent->standing)
            one->standing = {Reason::UnknownKey};
        for (const Authority* signer : one->crlSigners)
            if (!one->standing)
                one->standing = signer->standingForCrls();
    }
}

/// A loaded certificate is an anchor unless its issuer's is loaded too, as in `openssl verify`. Without loaded keys,
/// all of the input's count as loaded.
void Authorities::collect(const IssuerKeys& keys, const std::stop_token& stop) {
    const KeySet& loaded = options_.keys ? *options_.keys : *keys.fromInput;
    const auto add = [this](const std::string& der, const KeyRef& key, bool isLoaded) {
        Authority& authority = all_.emplace_back();
        authority.certificate = parseX509(asBytes(der));
        authority.key = key;
        authority.isLoaded = isLoaded;
        byNumbers_.emplace(asText(key->numbers()), &authority);
    };
    for (const Candidate& key : loaded.all())
        for (const std::string& der : loaded.certificates(key))
            add(der, loaded.key(key), true);
    for (const Candidate& key : keys.vouched != nullptr ? keys.vouched->all() : Candidates()) {
        const KeyRef& own = keys.vouched->key(key);
        const Candidate* same = loaded.find(*own);
        // What a bare key says of itself counts, as an RPKI trust anchor's resources do.
        for (const std::string& der : keys.vouched->certificates(key))
            if (same == nullptr || (loaded.certificates(*same).empty() && isSelfSigned(parseX509(asBytes(der)), *own)))
                add(der, own, same != nullptr);
    }

    std::vector<Authority*> issued;
    std::vector<const X509Object*> certificates;
    for (Authority& one : all_) {
        if (!one.isLoaded || ((isCaCertificate(one.certificate) || isCrlSignerCertificate(one.certificate)) &&
                              !isSelfSigned(one.certificate, *one.key))) {
            issued.push_back(&one);
            certificates.push_back(&one.certificate);
        }
    }
    const std::vector<KeyRef> signers = signersOf(certificates, keys, options_, stop);
    for (std::size_t index = 0; index < issued.size(); ++index)
        if (const KeyRef& signer = signers[index];
            signer && (!issued[index]->isLoaded || std::ranges::any_of(withKey(*signer), &Authority::isLoaded)))
            issued[index]->signer = signer;
}

/// Each round judges the certificates that are signed by a key which the round before found valid. Returns the
/// valid ones, in that order.
std::vector<Authorities::Authority*> Authorities::judgeInRounds(const std::stop_token& stop) {
    std::vector<Authority*> valid;
    std::multimap<std::string_view, Authority*> bySigner;
    std::vector<Authority*> due;
    for (Authority& one : all_) {
        if (one.signer)
            bySigner.emplace(asText(one.signer->numbers()), &one);
        if (one.signer ? withKey(*one.signer).empty() : one.isLoaded)
            due.push_back(&one);
    }
    while (!due.empty()) {
        std::vector<std::pair<Breach, Link>> found(due.size());
        const auto judge = [&](std::size_t index) {
            found[index].first = standingOf(*due[index], found[index].second);
        };
        runShortTasks(due.size(), judge, stop, options_.cores);
        std::set<std::string_view> newKeys;
        for (std::size_t index = 0; index < due.size(); ++index) {
            std::tie(due[index]->standing, static_cast<Link&>(*due[index])) = std::move(found[index]);
            if (!due[index]->standing)
                valid.push_back(due[index]);
            // Those below an anchor that is out of date are told so.
            if (!due[index]->standing || !due[index]->signer)
                newKeys.insert(asText(due[index]->key->numbers()));
        }
        due.clear();
        for (const std::string_view key : newKeys)
            for (auto [next, end] = bySigner.equal_range(key); next != end; ++next)
                if (next->second->standing)
                    due.push_back(next->second);
    }
    return valid;
}

Breach Authorities::standingOf(const Authority& authority, Link& link) const try {
    const X509Object& certificate = authority.certificate;
    if (!authority.signer)
        return checkAnchor(certificate);
    if (Breach untimely = untimelinessOf(certificate, options_.documentTime()))
        return untimely;
    const Breach revoked =
        revocations_.check(certificate, revocations_.listsFor(canonicalName(certificate.issuer), *authority.signer));
    return revoked ? revoked : findPath(certificate, *authority.signer, &link);
} catch (const Error& error) {
    return {Reason::Malformed, error.note()};
}

std::vector<const Authorities::Authority*> Authorities::withKey(const PublicKey& key) const {
    std::vector<const Authority*> found;
    for (auto [next, end] = byNumbers_.equal_range(asText(key.numbers())); next != end; ++next)
        if (*next->second->key == key)
            found.push_back(next->second);
    return found;
}

std::size_t Authorities::countOfValid() const {
    std::set<std::string_view> keys;
    for (const Authority& one : all_)
        if (!one.isLoaded && !one.standing)
            keys.insert(asText(one.key->numbers()));
    return keys.size();
}

bool Authorities::constrainsNames(const PublicKey& key) const {
    for (const Authority* issuer : withKey(key))
        for (const Authority* above = issuer->standing ? nullptr : issuer; above != nullptr; above = above->parent)
            if (findExtension(above->certificate, ExtensionId::NameConstraints))
                return true;
    return false;
}

} // namespace sigmill
