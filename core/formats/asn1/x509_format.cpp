// X.509 certificates, CRLs and certificate requests, in PEM or DER. Its reader also takes the files of the format cms.
#include "formats/asn1/file_ends.h"
#include "formats/asn1/object_parser.h"
#include "formats/format_table.h"
#include "formats/x509/x509_recognition.h"

namespace sigmill {
namespace {

/// Issuers are looked for in all of a pipe, and CRLs only in its start.
SplitOptions pipesFor(const ReadOptions& options) {
    if (searchesForIssuers(options))
        return {.heldBytes = maxDocumentBytes, .holdsAll = true};
    return {.heldBytes = std::size_t{32} << 20};
}

class X509Reader : public Reader {
public:
    X509Reader(std::vector<Source> files, ReadContext& context)
        : ends_(InputKeys::mayGuess(context.options) && FileEnds::areWorthIt(files) && context.options.mayStartOver()
                    ? std::make_unique<FileEnds>(files)
                    : nullptr),
          feed_(
              std::move(files), context.findings,
              [](const Sample& sample, std::size_t, bool) { return objectPlanFor(sample.head); },
              [this, &context](RecordBuilder& records) {
                  return std::make_unique<ObjectParser>(records, keys_, context.findings);
              },
              pipesFor(context.options)),
          keys_(feed_, ends_ ? &ends_->feed() : nullptr, context) {}

    ReaderWork next(const Request& request) override {
        ReaderWork work = keys_.next(request);
        return work ? work : feed_.next(request);
    }

private:
    std::unique_ptr<FileEnds> ends_;
    ObjectFeed feed_;
    InputKeys keys_;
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
