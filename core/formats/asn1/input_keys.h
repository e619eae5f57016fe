#pragma once

#include "formats/cms/signer_search.h"
#include "formats/x509/chains.h"
#include "formats/x509/issuer_search.h"

namespace sigmill {

/// The keys that the X.509 and CMS files of an input supply, which takes passes over them before their records are
/// read.
class InputKeys {
public:
    InputKeys(ObjectFeed& feed, ReadContext& context);

    /// Whether it makes any pass, so that the feed must be able to repeat.
    static bool searches(const ReadOptions& options);

    /// The next part of the passes, which yields no records, or no work once they are done. Throws only Stopped.
    ReaderWork next(const Request& request);

    // For IssuerChooser and SignerChooser, once the passes are done. A set may be null.
    Candidates withoutSubject() const { return withoutSubject_; }
    const KeySet* issuers() const { return issuerSearch_ ? issuerSearch_->issuers() : nullptr; }
    const KeySet* vouched() const { return vouched_.get(); }
    const KeySet* signers() const { return signers_.get(); }

private:
    void noteSigners(const SignedData& data);
    void collectCas(const EncodedObject& encoded);
    void offerToSigners(const EncodedObject& encoded);
    void followChains(const std::stop_token& stop);

    ObjectFeed& feed_;
    ReadContext& context_;
    std::vector<Candidate> withoutSubject_;
    std::optional<IssuerSearch> issuerSearch_;
    std::optional<ChainBuilder> chains_;
    std::optional<ObjectPass> caPass_;
    SignerSearch signerSearch_;
    std::optional<ObjectPass> signerPass_;
    std::shared_ptr<const KeySet> vouched_;
    std::shared_ptr<const KeySet> signers_;
};

} // namespace sigmill
