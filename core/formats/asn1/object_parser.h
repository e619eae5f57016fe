#pragma once

#include "formats/asn1/input_keys.h"
#include "formats/cms/cms_records.h"

namespace sigmill {

/// Turns PEM blocks and DER elements into the records of one chunk.
class ObjectParser : public ObjectFeed::Parser {
public:
    ObjectParser(RecordBuilder& records, const InputKeys& keys, Findings& findings);

    void start(const FilePart& part, const ObjectPlan&) override {
        file_ = &part.file;
        records_.setSource(file_->name());
    }
    /// Adds at least one record, unless it passes over text or a key.
    void parse(const EncodedObject& encoded, std::uint64_t ordinal) override;

private:
    void addDecoded(const EncodedObject& encoded, const Source& file);

    RecordBuilder& records_;
    const InputKeys& keys_;
    Findings& findings_;
    std::unique_ptr<CertificateJudge> judge_;
    const Source* file_ = nullptr;
    IssuerChooser issuers_;
    SignerChooser signers_;
    CmsParser cms_;
    Bytes storage_;
    /// The last file that was found to be no other's signature.
    const Source* coversNothing_ = nullptr;
};

} // namespace sigmill
