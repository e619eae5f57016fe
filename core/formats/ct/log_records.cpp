#include "formats/ct/log_records.h"

#include "base/byte_cursor.h"
#include "formats/ct/checkpoint.h"
#include "syntax/refusal.h"

namespace sigmill {

void LogRecords::start(const FilePart& part, const LogPlan& plan) {
    records_.setSource(file_ = part.file.name());
    if (std::filesystem::path folder = plan.tile ? plan.tile->log / "issuer" : ""; folder != issuerFolder_) {
        issuerFolder_ = std::move(folder);
        byEncoding_ = {};
    }
}

void LogRecords::parse(const EncodedEntry& encoded, std::uint64_t ordinal) {
    if (!records_.takes(ordinal))
        return;
    const bool hasRules = !records_.options().signaturesOnly;
    std::optional<std::uint64_t> index = encoded.index;
    const auto id = [&index] { return index ? std::to_string(*index) : std::string(); };
    try {
        if (!encoded.problem.empty())
            throw Refusal(encoded.reason, encoded.problem);
        if (encoded.isCheckpoint)
            return addCheckpoint(encoded.text, file_, records_, findings_);
        const LogEntry& entry = entry_ = encoding_.decode(encoded.text);
        if (hasRules && index && entry.index && index != entry.index)
            throw Error(Note(PHRASE("core", "The entry gives its index as %1, and its place is that of %2."),
                             *entry.index, *index));
        index = entry.index ? entry.index : index;
        const X509Object object = parseX509(entry.certificate);
        if (object.kind != X509Object::Kind::Certificate)
            throw Error(Note(PHRASE("core", "The log entry holds a CRL or a request, and no certificate.")));
        chain_ = &chainFor(object);
        if (entry.loggedPart && !agreesWithLog(object)) {
            if (hasRules)
                throw Refusal(
                    Reason::Mismatch,
                    Note(PHRASE("core", "The log's own copy differs from the precertificate that the issuer signed.")));
            findings_.tally(PHRASE("core", "Precertificates in %1 that differ from the log's own copy, which nothing "
                                           "here vouches for: %2"),
                            file_, 1);
        }
        addX509Record(object, encoded.line, chain_->chooser, records_,
                      hasRules ? static_cast<ObjectRules*>(this) : nullptr, id());
    } catch (const Error& error) {
        records_.reject({encoded.line, id()}, reasonOf(error), error.note());
    }
}

bool LogRecords::agreesWithLog(const X509Object& object) const {
    const ByteView loggedPart = entry_.loggedPart.value_or(ByteView());
    const LogChain& chain = *chain_->facts;
    return isLoggedAsSigned(loggedPart, object.signedPart) ||
           (chain.signer == asText(object.issuer) &&
            isLoggedAsSigned(loggedPart, object.signedPart, asBytes(chain.finalIssuer)));
}

LogRecords::Chain& LogRecords::chainFor(const X509Object& object) {
    if (entry_.chain.empty() && asText(object.subject) == asText(object.issuer))
        return keep(issuers_.ofRoot(entry_.certificate, records_.stop()));
    return *byEncoding_.get(asText(entry_.chain),
                            [&] { return &keep(issuers_.of(entry_.chain, folder(), records_.stop())); });
}

LogRecords::Chain& LogRecords::keep(std::shared_ptr<const LogChain> facts) {
    IssuerKeys keys{.withoutSubject = issuers_.withoutSubject()};
    (issuers_.vouches() ? keys.vouched : keys.fromInput) = facts->keys.get();
    chains_.push_back({std::move(facts), IssuerChooser(records_.keys(), keys)});
    return chains_.back();
}

/// A key can be spelled in several ways, and the log hashes it as the issuer's certificate has it.
std::vector<std::string> LogRecords::keyHashesFor(const PublicKey& key) const {
    if (const LogChain& chain = *chain_->facts; chain.firstKey && *chain.firstKey == key)
        return chain.issuerKeyHash.empty() ? std::vector<std::string>() : std::vector{chain.issuerKeyHash};
    std::vector hashes{std::string(asText(digestOf(Hash::Sha256, key.spki()).view()))};
    const KeySet* loaded = records_.keys().loaded();
    if (const Candidate* same = loaded != nullptr ? loaded->find(key) : nullptr)
        for (const std::string& der : loaded->certificates(*same))
            hashes.push_back(keyHashOf(parseX509(asBytes(der))));
    return hashes;
}

const Breach* LogRecords::breachOf(const X509Object& object, const PublicKey& key) {
    const Revocations* revocations = issuers_.revocations();
    if (!entry_.loggedPart && revocations == nullptr)
        return nullptr;
    identity_.clear();
    putValue(identity_, std::array<const void*, 2>{&key, chain_});
    identity_ += asText(object.issuer);
    const Issuer& issuer = known_.get(identity_, [&] {
        return Issuer{keyHashesFor(key), revocations != nullptr
                                             ? revocations->listsFor(canonicalName(object.issuer), key)
                                             : Revocations::Lists()};
    });
    if (entry_.loggedPart && issuer.keyHashes.empty())
        breach_ = {Reason::UnknownKey, Note(PHRASE("core", "The entry's chain lacks the CA above its precertificate "
                                                           "signing certificate."))};
    else if (entry_.loggedPart && std::ranges::count(issuer.keyHashes, asText(entry_.issuerKeyHash)) == 0)
        breach_ = {Reason::Mismatch,
                   Note(PHRASE("core", "The entry's issuer_key_hash is not that of its issuer's key."))};
    else if (revocations != nullptr)
        breach_ = revocations->check(object, issuer.lists);
    else
        return nullptr;
    return breach_ ? &breach_ : nullptr;
}

} // namespace sigmill
