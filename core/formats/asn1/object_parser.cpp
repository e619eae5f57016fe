#include "formats/asn1/object_parser.h"

#include "formats/cms/signed_content.h"
#include "formats/x509/object_decoding.h"
#include "formats/x509/object_records.h"

#include <algorithm>

namespace sigmill {

ObjectParser::ObjectParser(RecordBuilder& records, const InputKeys& keys, Findings& findings)
    : records_(records), keys_(keys), findings_(findings),
      judge_(keys.rules() != nullptr ? std::make_unique<CertificateJudge>(*keys.rules()) : nullptr),
      issuers_(records.keys(), keys.issuers()),
      signers_(records.keys(), keys.signers(), keys.issuers().withoutSubject, records.options().chains),
      cms_(records, issuers_, signers_, judge_.get(), keys.contents(), findings) {
    if (judge_ && records.options().chains)
        issuers_.preferKeyIds();
}

void ObjectParser::parse(const EncodedObject& encoded, std::uint64_t ordinal) {
    const Source& file = *file_;
    if (encoded.form == EncodedObject::Form::CutOff)
        findings_.fail(aboutFile(file.name(), Note(PHRASE("core", "It ends within its last record."))));
    keys_.requireKnownCrls(encoded);
    if (!records_.takes(ordinal))
        return;
    try {
        if (encoded.form == EncodedObject::Form::Text)
            findings_.passOver(records_, encoded.line, encoded.body);
        else
            addDecoded(encoded, file);
    } catch (const Error& error) {
        records_.reject({encoded.line}, reasonOf(error), error.note());
    }
}

void ObjectParser::addDecoded(const EncodedObject& encoded, const Source& file) {
    const DecodedObject decoded = decodeObject(encoded, storage_);
    if (const auto* data = std::get_if<SignedData>(&decoded))
        return cms_.add(*data, file, encoded.line);
    // A signature file comes here by its name or its label, whatever it holds.
    if (&file != coversNothing_)
        requireNoSignerByName(file.path());
    coversNothing_ = &file;
    if (const auto* object = std::get_if<X509Object>(&decoded))
        return addX509Record(*object, encoded.line, issuers_, records_, judge_.get());
    requireKey(encoded);
    const auto breaks = encoded.label.empty() ? 0 : std::ranges::count(encoded.body, '\n');
    findings_.passOverKey(file.name(), static_cast<std::uint64_t>(breaks) + 1);
}

} // namespace sigmill
