#pragma once

#include "formats/ct/log_issuers.h"
#include "formats/ct/log_reader.h"
#include "formats/x509/object_records.h"
#include "input/record_run.h"

#include <deque>

namespace sigmill {

/// Makes the records of one chunk from a log's entries.
class LogRecords : public RunParser<LogPlan>, private ObjectRules {
public:
    LogRecords(RecordBuilder& records, Findings& findings, const LogEncoding& encoding, LogIssuers& issuers)
        : records_(records), findings_(findings), encoding_(encoding), issuers_(issuers) {}

    void start(const FilePart& part, const LogPlan& plan) override;
    /// Throws only Stopped.
    void parse(const EncodedEntry& encoded, std::uint64_t ordinal) override;

private:
    struct Chain {
        std::shared_ptr<const LogChain> facts;
        IssuerChooser chooser;
    };
    /// What holds for all entries of one key, issuer and chain.
    struct Issuer {
        std::vector<std::string> keyHashes;
        Revocations::Lists lists;
    };

    const std::filesystem::path* folder() const { return encoding_.isTiled ? &issuerFolder_ : nullptr; }
    bool agreesWithLog(const X509Object& object) const;
    Chain& chainFor(const X509Object& object);
    Chain& keep(std::shared_ptr<const LogChain> facts);
    const Breach* breachOf(const X509Object& object, const PublicKey& key) override;
    bool judgesHistory() const override { return true; }
    std::vector<std::string> keyHashesFor(const PublicKey& key) const;

    RecordBuilder& records_;
    Findings& findings_;
    const LogEncoding& encoding_;
    LogIssuers& issuers_;
    std::string file_;
    std::filesystem::path issuerFolder_;
    std::deque<Chain> chains_;
    /// By their chain, which under another folder may name other files.
    StringCache<Chain*> byEncoding_;
    StringCache<Issuer> known_;
    std::string identity_;
    // Of the entry that is being added.
    LogEntry entry_;
    Chain* chain_ = nullptr;
    Breach breach_;
};

} // namespace sigmill
