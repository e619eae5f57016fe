// One libFuzzer program for all parsers. `--target=NAME` chooses one, and `--keys=PATH` holds the seeds' keys.
// docs/development/fuzzing.md lists the targets.
#include "crypto/family.h"
#include "formats/ct/checkpoint.h"
#include "formats/pack/pack_layout.h"
#include "input/damage.h"
#include "input/input.h"
#include "input/record_builder.h"
#include "keys/load_keys.h"
#include "rules.h"

#include <fmt/format.h>

#include <cstring>
#include <fstream>
#include <iostream>
#include <unistd.h>

namespace sigmill {
namespace {

/// A changed pack would otherwise never get past its checksums.
void mendChecksums(std::string& content) {
    pack::BlockHead head;
    for (std::size_t at = pack::preambleSize; at + sizeof head <= content.size(); at += sizeof head + head.size) {
        std::memcpy(&head, &content[at], sizeof head);
        if (head.size > content.size() - at - sizeof head)
            return;
        head.checksum = pack::checksum(head, asBytes(content).subspan(at + sizeof head, head.size));
        std::memcpy(&content[at], &head, sizeof head);
    }
}

bool isValid(const Chunk& chunk, const Record& record) {
    for (std::uint32_t index = 0; index < record.attemptCount; ++index) {
        const Attempt& attempt = chunk.batch[record.firstAttempt + index];
        const PublicKey& key = chunk.batch.key(attempt);
        if (familyRow(key.family())
                .openSslVerifier(key)
                ->accepts(attempt.algorithm, chunk.batch.resolved(attempt).first, chunk.batch.resolved(attempt).second))
            return true;
    }
    return false;
}

/// Whether a line that is put after `before` stands on its own. Within a quoted cell or a zone's brackets it could be
/// part of a value that nothing signs.
bool startsOwnLine(std::string_view before) {
    const auto count = [before](char letter) { return std::ranges::count(before, letter); };
    return before.empty() || (before.ends_with('\n') && count('"') % 2 == 0 && count('(') <= count(')'));
}

class Fuzzer {
public:
    Fuzzer(std::string target, const std::string& keys) : target_(std::move(target)) {
        if (!keys.empty())
            keys_ = loadKeys({keys});
        create_directories(folder_);
        std::ofstream(folder_ / "message") << "message\n";
    }
    ~Fuzzer() {
        remove_all(folder_);
        std::cerr << "stat::spliced_inputs: " << spliced_ << '\n';
    }

    void run(std::string_view data) {
        if (target_.ends_with("keys"))
            return holdKeyRules(data);
        if (target_ == "saved")
            return holdSavedFileRules(data, folder_);
        if (target_ == "checksums")
            return holdChecksumListRules(data);
        if (target_ == "archive") {
            readsAsAllValid(std::string(data), {.keys = keys_});
            return holdArchiveRules(folder_ / "input");
        }
        if (target_ == "logged")
            return holdLoggedRules(std::string(data));
        if (target_ == "ct-tile" && parseCheckpoint(data))
            return readAsCheckpoint(data);
        if (target_ == "jsonl")
            holdFlatJsonRules(data);
        if (target_ == "detached")
            holdDiagnosisRules(data);
        std::string content(data);
        if (target_ == "pack")
            mendChecksums(content);
        if (target_ != "tokens")
            return holdReadingRules(content, target_ == "any"      ? ""
                                             : target_ == "chains" ? "cms"
                                             : isBeside()          ? "detached"
                                                                   : target_);
        for (const char* format : {"jwt", "log"})
            holdReadingRules(content, format);
    }

private:
    bool isBeside() const { return target_ == "detached" || target_ == "sshsig" || target_ == "minisign"; }

    /// An input that would end with status 0 must not once a bad record is put into it. The bytes pick the options, the
    /// record and its line, so that a finding needs nothing else.
    void holdReadingRules(const std::string& content, const std::string& format) {
        const std::size_t length = content.size();
        const ReadOptions options{.keys = length % 3 == 0 ? nullptr : keys_,
                                  .format = format,
                                  .padSignatures = length % 5 == 0,
                                  .keepEvidence = length % 2 == 0,
                                  .keepFields = length % 4 < 2,
                                  .at = length % 7 == 0 ? std::optional(1'800'000'000) : std::nullopt,
                                  .chains = target_ == "chains" || (target_ == "ct-json" && length % 4 == 1)};
        if (target_ == "zone")
            holdBlockRule(content, options);
        const bool isUtf16 = content.starts_with("\xff\xfe") || content.starts_with("\xfe\xff");
        if (!readsAsAllValid(content, options) || isUtf16)
            return;
        std::mt19937 random(static_cast<unsigned>(std::hash<std::string>()(content)));
        const std::vector<std::size_t> starts = test::lineStarts(content);
        const std::size_t at = starts[random() % starts.size()];
        const test::BadRecord& bad = badRecords_[random() % badRecords_.size()];
        // A log's other text may hold anything.
        if (!startsOwnLine(std::string_view(content).substr(0, at)) ||
            (format == "log" && bad.format != "jwt" && bad.format != "log"))
            return;
        ++spliced_;
        if (!readsAsAllValid(std::string(content).insert(at, bad.text), options))
            return;
        std::cerr << "Unseen at byte " << at << ": " << bad.text;
        require(false, "the status is 0 only if every signature was checked");
    }

    /// A run comes to one only through a log's folder.
    void readAsCheckpoint(std::string_view text) const try {
        Chunk chunk;
        const ReadOptions options{.keys = keys_};
        RecordBuilder records(chunk, options, {});
        Findings findings;
        records.setSource("checkpoint");
        addCheckpoint(text, "checkpoint", records, findings);
        for (const Record& record : chunk.records)
            check(chunk, record, options);
    } catch (const Error&) {
        return;
    }

    /// The first line is a template, and the rest a log or a table.
    void holdLoggedRules(const std::string& data) const try {
        using Kind = TextField::Kind;
        const std::size_t start = data.find('\n') + 1;
        const ReadOptions options{
            .keys = keys_,
            .atLogged = true,
            .messageTemplate = data.substr(0, start > 0 ? start - 1 : 0),
            .textFields = {{Kind::LoggedAt}, {Kind::Context}, {Kind::Claim, "a.b"}, {Kind::Column, "a.b"}}};
        readsAsAllValid(data.substr(start), options);
    } catch (const UsageError&) {
        return;
    }

    std::unique_ptr<Input> open(const std::string& content, const ReadOptions& options) const {
        const std::filesystem::path file = folder_ / (isBeside() ? "message.sig" : "input");
        std::ofstream(file, std::ios::binary) << content;
        return openInput({file}, options);
    }

    void holdBlockRule(const std::string& content, ReadOptions options) const {
        const auto reading = [&] {
            std::string all;
            const auto input = open(content, options);
            for (Chunk chunk; input->read(chunk, 1, {});)
                for (const Record& record : chunk.records) {
                    all += fmt::format("{} {} {} {}\n", record.line, chunk.idOf(record), name(record.reason),
                                       record.detail == noIndex ? "" : chunk.details[record.detail].english());
                    for (std::uint32_t index = 0; index < record.attemptCount; ++index)
                        all += asText(chunk.batch.resolved(chunk.batch[record.firstAttempt + index]).second);
                }
            return std::pair(all, input->report().failures);
        };
        const auto whole = reading();
        options.zoneBlockBytes = 1 + content.size() / (2 + content.size() % 11);
        require(reading() == whole, "a zone's records do not depend on its blocks");
    }

    bool readsAsAllValid(const std::string& content, const ReadOptions& options) const {
        const auto input = open(content, options);
        bool hasRecords = false;
        bool areValid = true;
        for (Chunk chunk; input->read(chunk, 1 + content.size() % 7, {});)
            for (const Record& record : chunk.records) {
                check(chunk, record, options);
                hasRecords = true;
                areValid = areValid && isValid(chunk, record);
            }
        return input->report().failures.empty() && hasRecords && areValid;
    }

    void check(const Chunk& chunk, const Record& record, const ReadOptions& options) const {
        const KeySet* keys = options.keys.get();
        require(record.reason != Reason::None, "only an engine makes a record valid");
        require(record.source < chunk.sources.size(), "a record has a source");
        require(record.firstAttempt + record.attemptCount <= chunk.batch.size(), "attempts lie in the batch");
        // The keys of a zone or a chain can be vouched for.
        const bool hasExceptions =
            target_ == "zone" || target_ == "any" || target_ == "archive" || target_ == "logged" || options.chains;
        for (std::uint32_t index = 0; index < record.attemptCount; ++index) {
            const Attempt& attempt = chunk.batch[record.firstAttempt + index];
            require(attempt.algorithm.scheme != Scheme::Raw, "raw needs its option");
            require(keys == nullptr || hasExceptions || keys->find(chunk.batch.key(attempt)) != nullptr,
                    "only loaded keys count");
        }
    }

    std::string target_;
    std::shared_ptr<const KeySet> keys_;
    std::vector<test::BadRecord> badRecords_ = test::badRecords();
    std::uint64_t spliced_ = 0;
    std::filesystem::path folder_ =
        std::filesystem::temp_directory_path() / ("sigmill-fuzz-" + std::to_string(getpid()));
};

std::string optionValue(std::span<char*> arguments, std::string_view option) {
    for (const std::string_view argument : arguments)
        if (argument.starts_with(option))
            return std::string(argument.substr(option.size()));
    return {};
}

std::unique_ptr<Fuzzer> fuzzer;

} // namespace
} // namespace sigmill

extern "C" int LLVMFuzzerInitialize(const int* count, char*** values) {
    using namespace sigmill;
    const std::span arguments(*values, static_cast<std::size_t>(*count));
    const std::string target = optionValue(arguments, "--target=");
    require(!target.empty(), "--target=NAME is given");
    fuzzer = std::make_unique<Fuzzer>(target, optionValue(arguments, "--keys="));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    sigmill::fuzzer->run(sigmill::asText({data, size}));
    return 0;
}
