#include "formats/x509/issuer_search.h"

namespace sigmill {

/// Neighbours mostly share their issuer, so only names that the run has not `seen` are made canonical.
void IssuerSearch::note(const X509Object& object, NameTable& seen, const ObjectPass& pass) {
    const std::uint32_t known = seen.size();
    seen.add(NameKind::Subject, asText(object.issuer));
    seen.add(NameKind::KeyId, asText(object.authorityKeyId));
    if (seen.size() == known)
        return;
    std::string name;
    try {
        name = canonicalName(object.issuer);
    } catch (const Error&) {
        // It may still be the issuer of others.
        return;
    }
    addName(NameKind::Subject, name, pass);
    if (!object.authorityKeyId.empty())
        addName(NameKind::KeyId, asText(object.authorityKeyId), pass);
}

void IssuerSearch::addName(NameKind kind, std::string_view name, const ObjectPass& pass) {
    const std::scoped_lock lock(mutex_);
    if (named_.find(kind, name))
        return;
    named_.add(kind, name);
    hintFor(name) = true;
    runsToRepeat_ = pass.runs();
}

bool IssuerSearch::isNamed(NameKind kind, std::string_view name) {
    if (!hintFor(name))
        return false;
    const std::scoped_lock lock(mutex_);
    return named_.find(kind, name).has_value();
}

std::atomic<bool>& IssuerSearch::hintFor(std::string_view name) {
    return hints_[std::hash<std::string_view>()(name) % hints_.size()];
}

void IssuerSearch::offer(const X509Object& object) {
    if (object.kind != X509Object::Kind::Certificate || !(isNamed(NameKind::KeyId, asText(object.subjectKeyId)) ||
                                                          isNamed(NameKind::Subject, canonicalName(object.subject))))
        return;
    // Files of chains repeat their issuers with every certificate.
    if (const std::scoped_lock lock(mutex_); found_.contains(asText(object.whole)))
        return;
    Found found;
    try {
        readSubjectKey(object, found.listed);
    } catch (const Error& error) {
        found.unusable = {.reason = reasonOf(error), .why = error.note()};
    }
    const std::scoped_lock lock(mutex_);
    found_.try_emplace(std::string(asText(object.whole)), std::move(found));
}

std::shared_ptr<const KeySet> IssuerSearch::finish() && {
    KeySetBuilder keys;
    for (; !found_.empty(); found_.erase(found_.begin())) {
        auto& [listed, unusable] = found_.begin()->second;
        if (listed.key)
            keys.addCertificate(keys.add(std::move(listed.key), listed.names, listed.restriction),
                                found_.begin()->first);
        else
            keys.passOver(std::move(unusable), listed.names);
    }
    return std::move(keys).finish();
}

} // namespace sigmill
