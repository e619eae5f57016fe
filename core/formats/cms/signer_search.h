#pragma once

#include "formats/x509/certificate_judge.h"
#include "input/input.h"
#include "syntax/asn1/cms.h"

namespace sigmill {

/// Finds, elsewhere in the input, the certificates of signers that bring none. One pass over the input notes the
/// signers, and if there are any, a second offers the certificates. Both calls are thread-safe and throw Error.
class SignerSearch {
public:
    explicit SignerSearch(const ReadOptions& options) : options_(options) {}

    void note(const SignedData& data);
    bool seeksAny() const { return sought_.size() > 0; }
    void offer(const X509Object& object);

    /// The keys that count. If keys are loaded, those are the ones whose certificates are valid. `rules` may be null.
    /// Throws only Stopped.
    std::shared_ptr<const KeySet> finish(const IssuerKeys& issuers, CertificateRules* rules,
                                         const std::stop_token& stop) const;

private:
    const ReadOptions& options_;
    std::mutex mutex_;
    NameTable sought_;
    CertificatePool found_;
};

/// For a signer's certificate that is no record. `issuer` is from `signersOf`, and `judge` may be null. Throws Error.
Breach standingOf(const X509Object& certificate, const KeyRef& issuer, CertificateJudge* judge,
                  const ReadOptions& options);

/// Each of `data.certificates`, or none for one that cannot be read.
std::vector<std::optional<X509Object>> embeddedCertificates(const SignedData& data);

/// Whether it has every hash that the attributes give of the signer's certificate, if any. Throws Error.
bool isBoundBy(const SignedAttributes& attributes, const X509Object& certificate);

/// The place of the one that the signer names. Throws Error.
std::optional<std::size_t> findSignersCertificate(const SignerInfo& signer,
                                                  std::span<const std::optional<X509Object>> certificates);

} // namespace sigmill
