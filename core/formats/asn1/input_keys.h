#pragma once

#include "formats/cms/content_search.h"
#include "formats/cms/signer_search.h"
#include "formats/format_table.h"
#include "formats/x509/certificate_judge.h"
#include "formats/x509/chains.h"
#include "formats/x509/issuer_search.h"

namespace sigmill {

/// The keys and CRLs that the X.509 and CMS files of an input supply, which takes passes over them before their records
/// are read.
class InputKeys {
public:
    /// With `likelyCrls`, which needs `mayGuess`, CRLs are looked for only there.
    InputKeys(ObjectFeed& feed, ObjectFeed* likelyCrls, ReadContext& context);

    /// Whether it looks only for CRLs, in a run that may be able to start over.
    static bool mayGuess(const ReadOptions& options) {
        return options.mayStartOver && !options.signaturesOnly && !searchesForIssuers(options);
    }

    /// The next part of the passes, which yields no records, or no work once they are done. Throws only Stopped.
    ReaderWork next(const Request& request);

    // Once the passes are done.
    IssuerKeys issuers() const { return {issuers_.get(), withoutSubject_, vouched_.get()}; }
    /// For SignerChooser, or null.
    const KeySet* signers() const { return signers_.get(); }
    /// Null under `--signatures-only`.
    CertificateRules* rules() const { return rules_.get(); }
    ContentSearch& contents() const { return *contents_; }
    /// Throws StartOver if the object is or holds a CRL that was not among the likely ones.
    void requireKnownCrls(const EncodedObject& encoded) const;

private:
    void collect(NameTable& seen, const EncodedObject& encoded);
    void settle(const std::stop_token& stop);

    ObjectFeed& feed_;
    ReadContext& context_;
    bool hasGuessed_;
    std::vector<Candidate> withoutSubject_;
    std::optional<IssuerSearch> issuerSearch_;
    std::optional<ChainBuilder> chains_;
    CertificatePool crls_;
    std::optional<ObjectPass> firstPass_;
    std::optional<ObjectPass> issuerPass_;
    bool isSettled_ = false;
    std::unique_ptr<ContentSearch> contents_ = std::make_unique<ContentSearch>();
    SignerSearch signerSearch_;
    std::optional<ObjectPass> signerPass_;
    std::shared_ptr<const KeySet> issuers_;
    std::shared_ptr<const KeySet> vouched_;
    std::unique_ptr<CertificateRules> rules_;
    std::shared_ptr<const KeySet> signers_;
};

} // namespace sigmill
