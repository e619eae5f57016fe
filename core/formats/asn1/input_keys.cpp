#include "formats/asn1/input_keys.h"

#include "formats/x509/issuer_chooser.h"

namespace sigmill {

InputKeys::InputKeys(ObjectFeed& feed, ReadContext& context)
    : feed_(feed), context_(context), signerSearch_(context.options) {
    const ReadOptions& options = context.options;
    if (options.keys)
        withoutSubject_ = keysWithoutSubject(*options.keys);
    if (options.keys && options.chains) {
        chains_.emplace();
        caPass_.emplace(feed, std::bind_front(&InputKeys::collectCas, this));
    } else if (searches(options)) {
        issuerSearch_.emplace(feed, std::bind_front(&InputKeys::noteSigners, this));
    }
}

bool InputKeys::searches(const ReadOptions& options) {
    // A key that was loaded without a certificate gets its subject from the input's certificates.
    return !options.keys || options.chains || !keysWithoutSubject(*options.keys).empty();
}

ReaderWork InputKeys::next(const Request& request) {
    if (ReaderWork work = caPass_         ? caPass_->next(request)
                          : issuerSearch_ ? issuerSearch_->next(request)
                                          : ReaderWork())
        return work;
    if (chains_)
        followChains(request.stop);
    if (signers_ || !signerSearch_.seeksAny())
        return {};
    if (!signerPass_)
        signerPass_.emplace(feed_, std::bind_front(&InputKeys::offerToSigners, this));
    if (ReaderWork work = signerPass_->next(request))
        return work;
    signers_ = signerSearch_.finish(vouched_.get(), request.stop);
    return {};
}

void InputKeys::noteSigners(const SignedData& data) {
    if (!context_.options.keys || context_.options.chains)
        signerSearch_.note(data);
}

void InputKeys::collectCas(const EncodedObject& encoded) {
    Bytes storage;
    forEachX509In(encoded, storage, std::bind_front(&ChainBuilder::add, &*chains_),
                  std::bind_front(&InputKeys::noteSigners, this));
}

void InputKeys::offerToSigners(const EncodedObject& encoded) {
    Bytes storage;
    forEachX509In(encoded, storage, std::bind_front(&SignerSearch::offer, &signerSearch_));
}

void InputKeys::followChains(const std::stop_token& stop) {
    vouched_ = chains_->finish(context_.options, stop);
    chains_.reset();
    const auto isNew = [this](const Candidate& one) {
        return context_.options.keys->find(*vouched_->key(one)) == nullptr;
    };
    context_.findings.remark(
        Note(PHRASE("core", "CA keys from the input that counted under --chains: %1. Revocation was not checked."),
             std::ranges::count_if(vouched_->all(), isNew)));
}

} // namespace sigmill
