#include "formats/asn1/input_keys.h"

#include "formats/x509/issuer_chooser.h"
#include "formats/x509/object_decoding.h"

namespace sigmill {
namespace {

ObjectPass::Visit offeringTo(auto& search) {
    return [&search](const EncodedObject& encoded) {
        forEachX509In(encoded, [&search](const X509Object& object) { search.offer(object); });
    };
}

} // namespace

InputKeys::InputKeys(ObjectFeed& feed, ObjectFeed* likelyCrls, ReadContext& context)
    : feed_(feed), context_(context), hasGuessed_(likelyCrls != nullptr), signerSearch_(context.options) {
    const ReadOptions& options = context.options;
    if (options.keys)
        withoutSubject_ = keysWithoutSubject(*options.keys);
    if (options.keys && options.chains)
        chains_.emplace(!options.signaturesOnly);
    else if (searchesForIssuers(options))
        issuerSearch_.emplace();
    if (chains_ || issuerSearch_ || !options.signaturesOnly)
        firstPass_.emplace(hasGuessed_ ? *likelyCrls : feed, std::bind_front(&InputKeys::collect, this, NameTable()));
}

bool searchesForIssuers(const ReadOptions& options) {
    // A key that was loaded without a certificate gets its subject from the input's certificates.
    return !options.keys || options.chains || !keysWithoutSubject(*options.keys).empty();
}

ReaderWork InputKeys::next(const Request& request) {
    if (ReaderWork work = firstPass_ ? firstPass_->next(request) : nullptr)
        return work;
    if (issuerSearch_ && !issuerPass_)
        issuerPass_.emplace(feed_, offeringTo(*issuerSearch_), issuerSearch_->runsToRepeat());
    if (ReaderWork work = issuerPass_ ? issuerPass_->next(request) : nullptr)
        return work;
    if (!isSettled_)
        settle(request.stop);
    if (signers_ || !signerSearch_.seeksAny())
        return {};
    if (!signerPass_)
        signerPass_.emplace(feed_, offeringTo(signerSearch_));
    if (ReaderWork work = signerPass_->next(request))
        return work;
    signers_ = signerSearch_.finish(issuers(), rules(), request.stop);
    return {};
}

/// The first pass.
void InputKeys::collect(NameTable& seen, const EncodedObject& encoded) {
    // A CRL under this label becomes an error when its turn comes.
    if (!chains_ && !issuerSearch_ && encoded.label == "CERTIFICATE")
        return;
    const auto take = [&](const X509Object& object) {
        if (object.kind == X509Object::Kind::Crl && !context_.options.signaturesOnly)
            crls_.add(object);
        if (chains_)
            chains_->add(object);
        if (issuerSearch_) {
            issuerSearch_->note(object, seen, *firstPass_);
            issuerSearch_->offer(object);
        }
    };
    forEachX509In(encoded, take, [this](const SignedData& data) {
        if (!context_.options.keys || context_.options.chains)
            signerSearch_.note(data);
    });
}

void InputKeys::requireKnownCrls(const EncodedObject& encoded) const try {
    if (!hasGuessed_ || encoded.label == "CERTIFICATE")
        return;
    forEachX509In(encoded, [this](const X509Object& object) {
        if (object.kind == X509Object::Kind::Crl && !rules_->knows(object))
            throw StartOver();
    });
} catch (const Error&) {
    // Its record says so.
    return;
}

void InputKeys::settle(const std::stop_token& stop) {
    if (issuerSearch_)
        issuers_ = std::move(*issuerSearch_).finish();
    issuerSearch_.reset();
    if (chains_)
        vouched_ = chains_->finish(context_.options, stop);
    chains_.reset();
    if (!context_.options.signaturesOnly)
        rules_ = std::make_unique<CertificateRules>(crls_, issuers(), context_, stop);
    isSettled_ = true;
    if (!vouched_)
        return;
    const auto isNew = [this](const Candidate& one) {
        return context_.options.keys->find(*vouched_->key(one)) == nullptr;
    };
    context_.findings.remark(
        rules_ ? Note(PHRASE("core", "CA keys from the input that counted under --chains: %1."),
                      rules_->authorities()->countOfValid())
               : Note(PHRASE("core",
                             "CA keys from the input that counted under --chains: %1. Revocation was not checked."),
                      std::ranges::count_if(vouched_->all(), isNew)));
}

} // namespace sigmill
