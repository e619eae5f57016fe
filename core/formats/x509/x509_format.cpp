// X.509 certificates, CRLs and certificate requests, in PEM or DER.
#include "base/excerpt.h"
#include "formats/format_table.h"
#include "formats/x509/issuer_chooser.h"
#include "formats/x509/issuer_search.h"
#include "input/record_builder.h"
#include "syntax/asn1/der.h"
#include "syntax/asn1/identifiers.h"

namespace sigmill {
namespace {

void addX509Record(const X509Object& object, std::string_view label, const Place& place, IssuerChooser& issuers,
                   RecordBuilder& records) {
    if (!std::ranges::equal(object.algorithm, object.signedAlgorithm))
        throw Refusal(Reason::Mismatch,
                      Note(PHRASE("core", "The algorithm beside the signature is not the one in the signed part.")));
    const AlgorithmChoice algorithm = signatureAlgorithmOf(object.algorithm);
    const ChosenKeys keys = issuers.choose(object, label);
    if (object.unusedBits != 0 && !keys.empty())
        records.reject(place, Reason::SignatureLength,
                       Note(PHRASE("core", "The signature is declared to end within a byte.")), &keys.front());
    else
        records.add({.place = place,
                     .signature = object.signature,
                     .content = object.signedPart,
                     .algorithm = algorithm,
                     .keys = keys});
}

class X509Reader : public Reader {
public:
    X509Reader(std::vector<Source> files, ReadContext& context)
        : findings_(context.findings),
          withoutSubject_(context.options.keys ? keysWithoutSubject(*context.options.keys) : std::vector<Candidate>()),
          // A key that was loaded without a certificate gets its subject from the input's certificates.
          searches_(!context.options.keys || !withoutSubject_.empty()),
          feed_(std::move(files), context.findings, searches_), search_(feed_) {}

    ReaderWork next(const Request& request) override {
        if (ReaderWork work = searches_ ? search_.next(request) : ReaderWork())
            return work;
        auto run = feed_.next(request.wanted, request.fileCount, request.stop);
        if (!run)
            return {};
        return [this, run = std::move(run)](RecordBuilder& records) { addRecords(*run, records); };
    }

private:
    void addRecords(const ObjectRun& run, RecordBuilder& records) const {
        records.account(run.fileBytes());
        IssuerChooser issuers(records.keys(), search_.issuers(), withoutSubject_);
        Bytes storage;
        for (const ObjectRun::Item& item : run.items()) {
            if (!records.takes(item.ordinal))
                continue;
            records.setSource(item.file->path().native());
            std::string id;
            try {
                const auto object = decodeX509(run[item], storage);
                if (!object) {
                    findings_.tally(PHRASE("core", "Keys in %1, which are not signed and were passed over: %2."),
                                    item.file->name(), 1);
                    continue;
                }
                constexpr std::size_t longestId = 256;
                id = excerpt(shortName(object->kind == X509Object::Kind::Crl ? object->issuer : object->subject),
                             longestId);
                addX509Record(*object, run[item].label, {item.line, id}, issuers, records);
            } catch (const Error& error) {
                records.reject({item.line, id}, reasonOf(error), error.note());
            }
        }
    }

    Findings& findings_;
    std::vector<Candidate> withoutSubject_;
    bool searches_;
    ObjectFeed feed_;
    IssuerSearch search_;
};

bool recognisesX509(const Sample& sample) {
    if (startsAsX509(asBytes(sample.head)) && startsAsDer(sample.head))
        return true;
    for (std::size_t at = sample.head.find(pemBegin); at != std::string_view::npos;
         at = sample.head.find(pemBegin, at + 1)) {
        const std::string_view label = sample.head.substr(at + pemBegin.size());
        for (const std::string_view start : {"CERTIFICATE", "X509 ", "NEW CERTIFICATE", "TRUSTED CERTIFICATE", "PKCS7"})
            if (label.starts_with(start))
                return true;
    }
    return false;
}

} // namespace

const Format x509Format{
    .name = "x509",
    .recognises = recognisesX509,
    .open = [](std::vector<Source> files, ReadContext& context) -> std::unique_ptr<Reader> {
        return std::make_unique<X509Reader>(std::move(files), context);
    },
    .takesAllFiles = true,
    .holdsKeys = true,
};

} // namespace sigmill
