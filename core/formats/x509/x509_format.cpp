// X.509 certificates, CRLs and certificate requests, in PEM or DER.
#include "formats/format_table.h"
#include "formats/x509/issuer_search.h"
#include "formats/x509/object_records.h"
#include "formats/x509/x509_recognition.h"

namespace sigmill {
namespace {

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
        return [this, run = std::move(run)](RecordBuilder& records) {
            run->load(records.stop());
            addRecords(*run, records);
        };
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
            if (item.form == EncodedObject::Form::Text)
                findings_.passOver(records, item.line, run[item].body);
            else
                addObject(run[item], *item.file, issuers, storage, records);
        }
    }

    void addObject(const EncodedObject& encoded, const Source& file, IssuerChooser& issuers, Bytes& storage,
                   RecordBuilder& records) const {
        try {
            const auto object = decodeX509(encoded, storage);
            if (!object) {
                requireKey(encoded);
                const auto breaks = encoded.label.empty() ? 0 : std::ranges::count(encoded.body, '\n');
                findings_.passOverKey(file.name(), static_cast<std::uint64_t>(breaks) + 1);
                return;
            }
            addNamedX509Record(*object, encoded.label, encoded.line, issuers, records);
        } catch (const Error& error) {
            records.reject({encoded.line}, reasonOf(error), error.note());
        }
    }

    Findings& findings_;
    std::vector<Candidate> withoutSubject_;
    bool searches_;
    ObjectFeed feed_;
    IssuerSearch search_;
};

} // namespace

const Format x509Format{
    .name = "x509",
    .recognises = startsAsX509File,
    .open = [](std::vector<Source> files, ReadContext& context) -> std::unique_ptr<Reader> {
        return std::make_unique<X509Reader>(std::move(files), context);
    },
    .takesAllFiles = true,
    .holdsKeys = true,
    .resembles = resemblesX509File,
};

} // namespace sigmill
