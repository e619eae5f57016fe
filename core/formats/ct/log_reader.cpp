#include "formats/ct/log_reader.h"

#include "files/stored_file.h"
#include "formats/ct/log_folder.h"
#include "formats/ct/log_records.h"
#include "formats/ct/merkle_tree.h"
#include "formats/format_table.h"
#include "formats/x509/work_count.h"
#include "input/splitter.h"

namespace sigmill {
namespace {

/// A tile has about 400 KiB, and a page of a thousand entries 6 MiB.
constexpr std::uint64_t largestSmallFile = std::uint64_t{8} << 20;

class LogReader : public Reader {
public:
    LogReader(std::vector<Source> files, ReadContext& context, const LogEncoding& encoding)
        : encoding_(encoding), findings_(context.findings), issuers_(context),
          hasRules_(!context.options.signaturesOnly),
          longerTiles_(hasRules_ && encoding.isTiled ? planTiles(files, context)
                                                     : decltype(longerTiles_)(files.size())),
          trees_(hasRules_ && encoding.isTiled ? treesOf(files) : Trees()),
          splitter_(std::move(files), context.findings, std::bind_front(&LogReader::plan, this),
                    [this, &context](RecordBuilder& builder) {
                        return std::make_unique<LogRecords>(builder, context.findings, encoding_, issuers_);
                    },
                    {.wholeFileBytes = largestSmallFile}) {}

    ReaderWork next(const Request& request) override {
        if (ReaderWork work = splitter_.next(request))
            return works_.track(std::move(work));
        if (request.fileCount < longerTiles_.size() || std::exchange(hasEnded_, true))
            return {};
        works_.awaitAll(request.stop);
        return [this](RecordBuilder& records) {
            for (const auto& [log, tree] : trees_)
                if (tree)
                    tree->finish(records, findings_);
        };
    }

private:
    /// By their folders. Null for a log without proofs.
    using Trees = std::map<std::filesystem::path, std::unique_ptr<LogTree>>;

    static Trees treesOf(std::span<const Source> files) {
        Trees trees;
        for (const Source& file : files)
            if (const auto tile = dataTilePath(file.path()); tile && !trees.contains(tile->log))
                trees[tile->log] = LogTree::hasProofs(tile->log) ? std::make_unique<LogTree>(tile->log) : nullptr;
        return trees;
    }

    LogPlan plan(const Sample& sample, std::size_t index, bool isWhole) const {
        const auto tile = encoding_.isTiled ? dataTilePath(sample.path) : std::nullopt;
        LogTree* tree = hasRules_ && tile ? trees_.at(tile->log).get() : nullptr;
        LogPlan plan{{}, &encoding_, sample.path, tile, hasRules_, longerTiles_[index], tree};
        // All entries go into one chunk, so they must be in proportion to the file. Each real one has a signature,
        // which does not compress.
        if (isWhole) {
            const std::uint64_t diskBytes = std::min(sizeOfFile(sample.path).value_or(0), largestSmallFile);
            plan.mostEntries = 1024 + diskBytes / 32;
            plan.mostBytes = (std::uint64_t{2} << 20) + 64 * diskBytes;
        }
        return plan;
    }

    const LogEncoding& encoding_;
    Findings& findings_;
    LogIssuers issuers_;
    bool hasRules_;
    std::vector<const std::filesystem::path*> longerTiles_;
    Trees trees_;
    Splitter<LogPlan> splitter_;
    WorkCount works_;
    bool hasEnded_ = false;
};

} // namespace

std::optional<EncodedEntry> LogPlan::Scanner::next() {
    auto entry = nextEntry();
    if (entry && (entriesLeft-- == 0 || entry->text.size() > std::exchange(bytesLeft, bytesLeft - entry->text.size())))
        throw Error(Note(PHRASE("core", "It inflates to far more than real entries do. Decompress it first.")));
    return entry;
}

std::unique_ptr<Reader> openLog(std::vector<Source> files, ReadContext& context, const LogEncoding& encoding) {
    return std::make_unique<LogReader>(std::move(files), context, encoding);
}

} // namespace sigmill
