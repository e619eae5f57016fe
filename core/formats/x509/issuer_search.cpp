#include "formats/x509/issuer_search.h"

namespace sigmill {

ReaderWork IssuerSearch::next(const Request& request) {
    if (issuers_)
        return {};
    if (ReaderWork work = firstPass_.next(request))
        return work;
    ObjectPass& secondPass = secondPass_ ? *secondPass_ : secondPass_.emplace(feed_, visit(false), runsToRepeat_);
    if (ReaderWork work = secondPass.next(request))
        return work;
    finish();
    return {};
}

ObjectPass::Visit IssuerSearch::visit(bool notesNames) {
    return [this, notesNames, storage = Bytes(), seen = NameTable()](const EncodedObject& encoded) mutable {
        const auto take = [&](const X509Object& object) {
            if (notesNames) {
                take_(object);
                noteIssuer(object, seen);
            }
            collectKey(object);
        };
        forEachX509In(encoded, storage, take, notesNames ? takeSignedData_ : nullptr);
    };
}

/// Neighbours mostly share their issuer, so only names that the run has not `seen` are made canonical.
void IssuerSearch::noteIssuer(const X509Object& object, NameTable& seen) {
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
    addName(NameKind::Subject, name);
    if (!object.authorityKeyId.empty())
        addName(NameKind::KeyId, asText(object.authorityKeyId));
}

void IssuerSearch::addName(NameKind kind, std::string_view name) {
    const std::scoped_lock lock(mutex_);
    if (named_.find(kind, name))
        return;
    named_.add(kind, name);
    hintFor(name) = true;
    runsToRepeat_ = firstPass_.runs();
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

void IssuerSearch::collectKey(const X509Object& object) {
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

void IssuerSearch::finish() {
    KeySetBuilder keys;
    for (; !found_.empty(); found_.erase(found_.begin())) {
        auto& [listed, unusable] = found_.begin()->second;
        if (listed.key)
            keys.addCertificate(keys.add(std::move(listed.key), listed.names, listed.restriction),
                                found_.begin()->first);
        else
            keys.passOver(std::move(unusable), listed.names);
    }
    named_ = {};
    issuers_ = std::move(keys).finish();
}

} // namespace sigmill
