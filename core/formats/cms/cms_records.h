#pragma once

#include "formats/cms/manifests.h"
#include "formats/cms/signer_chooser.h"
#include "formats/x509/issuer_chooser.h"
#include "input/reader.h"
#include "input/record_builder.h"

namespace sigmill {

class CertificateJudge;
class ContentSearch;
class SignedContent;

/// Turns SignedData into the records of one chunk: first the embedded certificates and CRLs, if there is no signer or
/// chains are followed, then the signers, then the signatures in their unsigned attributes, and then any message
/// within.
class CmsParser {
public:
    /// `judge` may be null.
    CmsParser(RecordBuilder& records, IssuerChooser& issuers, SignerChooser& signers, CertificateJudge* judge,
              ContentSearch& contents, Findings& findings)
        : records_(records), issuers_(issuers), signers_(signers), judge_(judge), contents_(contents),
          findings_(findings), manifests_(records.options(), findings) {}

    /// Throws Error for one without signers that is no plain bundle, and for a damaged message within.
    void add(const SignedData& data, const Source& file, std::uint64_t line);

private:
    void addEmbedded(std::span<const DerElement> elements, X509Object::Kind kind, std::uint64_t line);
    void addSigner(const SignedData& data, std::size_t index, SignedContent& content, std::uint64_t line);
    Breach vouchFor(SignerChooser::Choice& choice, const SignedData& data, const SignerInfo& signer,
                    const AlgorithmChoice& algorithm);
    Breach breachOf(const SignedData& data, const X509Object& certificate, bool isVouchedFor);
    Note damageIn(const SignedData& data);
    void name(Place& place, const SignerInfo& signer, const X509Object* certificate, bool isEmbedded);
    bool bindAttributes(const SignedData& data, const SignerInfo& signer, const X509Object* certificate,
                        SignedContent& content, Claim& claim);

    RecordBuilder& records_;
    IssuerChooser& issuers_;
    SignerChooser& signers_;
    CertificateJudge* judge_;
    ContentSearch& contents_;
    Findings& findings_;
    ManifestJudge manifests_;
    /// Empty for a message within another.
    std::filesystem::path path_;
    /// Of the certificates of time-stamps and countersignatures, under `--chains`.
    StringCache<Breach> standings_;
    std::vector<std::optional<X509Object>> certificates_;
    /// Why no signer of the message can be valid, or empty.
    Note damage_;
    StringCache<std::uint8_t> isWellFormed_;
    std::uint64_t unsignedValues_ = 0;
    std::string id_;
    std::string issuer_;
    std::string subject_;
    RecordFields fields_;
    Bytes attributes_;
};

} // namespace sigmill
