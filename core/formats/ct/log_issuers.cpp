#include "formats/ct/log_issuers.h"

#include "base/encoding.h"
#include "crypto/der_writing.h"
#include "formats/ct/bookkeeping.h"
#include "formats/ct/log_entry.h"
#include "formats/x509/chains.h"
#include "formats/x509/issuer_chooser.h"
#include "input/crl_scopes.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/x509_extensions.h"
#include "system/paths.h"

namespace sigmill {
namespace {

/// Logs take no longer chains, and the issuer comes first.
constexpr std::size_t longestLogChain = 16;

/// `chain` is as `LogIssuers::of` takes it. A file that is missing is empty.
std::vector<std::string> chainCertificates(ByteView chain, const std::filesystem::path* folder,
                                           const std::stop_token& stop) {
    if (folder == nullptr)
        return certificatesOf(chain, longestLogChain);
    std::vector<std::string> certificates;
    const std::size_t hashSize = digestSize(Hash::Sha256);
    for (; !folder->empty() && chain.size() >= hashSize && certificates.size() < longestLogChain;
         chain = chain.subspan(hashSize))
        certificates.push_back(readIssuerFile(*folder / toHex(chain.first(hashSize)), stop));
    return certificates;
}

/// Leaves the rest empty from where a certificate cannot be read.
void readIssuerInto(LogChain& chain, const std::vector<std::string>& certificates) try {
    constexpr std::string_view signingPurpose = "\x06\x0a\x2b\x06\x01\x04\x01\xd6\x79\x02\x04\x04";
    const auto certificateAt = [&](std::size_t place) {
        return parseX509(place < certificates.size() ? asBytes(certificates[place]) : ByteView());
    };
    const X509Object first = certificateAt(0);
    chain.firstKey = keyFromKeyInfo(first.keyInfo).key;
    const ByteView purposes = findExtension(first, ExtensionId::ExtendedKeyUsage).value_or(ByteView());
    if (asText(purposes).find(signingPurpose) == std::string_view::npos) {
        chain.issuerKeyHash = keyHashOf(first);
        return;
    }
    chain.signer = asText(first.subject);
    chain.finalIssuer = asText(first.issuer);
    if (const X509Object second = certificateAt(1); isSignedUnder(first, *keyFromKeyInfo(second.keyInfo).key))
        chain.issuerKeyHash = keyHashOf(second);
} catch (const Error&) {
    return;
}

} // namespace

std::string keyHashOf(const X509Object& certificate) {
    const Bytes keyInfo = derElement(static_cast<std::uint8_t>(DerTag::Sequence), certificate.keyInfo);
    return std::string(asText(digestOf(Hash::Sha256, keyInfo).view()));
}

LogIssuers::LogIssuers(ReadContext& context)
    : options_(context.options),
      withoutSubject_(options_.keys ? keysWithoutSubject(*options_.keys) : std::vector<Candidate>()) {
    if (options_.signaturesOnly)
        return;
    options_.crlScopes->open({}, true, context.findings);
    reportUnreadCrls(options_, context.findings);
    if (!options_.keys || options_.keys->crls().empty())
        return;
    // The chains come too late to say who signed a CRL.
    revocations_.emplace(CertificatePool(), IssuerKeys{.withoutSubject = withoutSubject_}, options_, std::stop_token());
    for (const Crl& crl : revocations_->crls())
        if (!crl.signer || !crl.damage.empty())
            context.findings.fail(Note(PHRASE("core", "The loaded CRL of %1 is damaged, or its issuer is not loaded. "
                                                      "For a log, add the issuer's certificate to --keys."),
                                       excerpt(shortName(crl.object.issuer))));
}

std::shared_ptr<const LogChain> LogIssuers::of(ByteView chain, const std::filesystem::path* folder,
                                               const std::stop_token& stop) {
    constexpr std::size_t mostKnown = 16384;
    std::string name(asText(digestOf(Hash::Sha256, chain).view()));
    name += folder != nullptr ? textOf(*folder) : "";
    std::unique_lock lock(mutex_);
    if (const auto found = known_.find(name); found != known_.end())
        return found->second;
    lock.unlock();

    auto made = read(chainCertificates(chain, folder, stop), stop);

    lock.lock();
    if (known_.size() == mostKnown)
        known_.clear();
    return known_.try_emplace(std::move(name), std::move(made)).first->second;
}

bool LogIssuers::isRevoked(const X509Object& certificate) const {
    const std::string issuer = revocations_ ? canonicalName(certificate.issuer) : "";
    return revocations_ && std::ranges::any_of(revocations_->crlsOf(issuer), [&](const Crl& crl) {
               return crl.signer && revocations_->check(certificate, revocations_->listsFor(issuer, *crl.signer)) &&
                      isSignedUnder(certificate, *crl.signer);
           });
}

std::shared_ptr<const LogChain> LogIssuers::read(const std::vector<std::string>& certificates,
                                                 const std::stop_token& stop) const {
    KeySetBuilder keys;
    ChainBuilder chain;
    for (const std::string& certificate : certificates) {
        ListedKey listed;
        try {
            const X509Object object = parseX509(asBytes(certificate));
            if (vouches()) {
                if (!isRevoked(object))
                    chain.add(object);
            } else if (object.kind == X509Object::Kind::Certificate) {
                readSubjectKey(object, listed);
                keys.add(std::move(listed.key), listed.names, listed.restriction);
            }
        } catch (const Error& error) {
            keys.passOver({.reason = reasonOf(error), .why = error.note()}, listed.names);
        }
    }
    LogChain made{vouches() ? chain.finish(options_, stop) : std::move(keys).finish()};
    readIssuerInto(made, certificates);
    return std::make_shared<const LogChain>(std::move(made));
}

} // namespace sigmill
