// DNSSEC zone files. Each RRSIG is a record, and so is each line that cannot be read and each rule that is broken.
#include "base/note_shares.h"
#include "files/stored_file.h"
#include "formats/dnssec/zone_records.h"
#include "formats/format_table.h"
#include "syntax/dns/name.h"
#include "system/parallel.h"

#include <deque>

namespace sigmill {
namespace {

/// One reader has all zone files, since a signature's key may be in another file. It surveys them all, which finds the
/// keys, and then gives the records of one after another. Many threads share a large file, and one takes several small
/// ones.
class ZoneReader : public Reader {
public:
    ZoneReader(std::vector<Source> sources, ReadContext& context)
        : findings_(context.findings), options_(context.options), keys_(context.options) {
        const std::string origin = dns::originOf(options_.origin);
        for (Source& source : sources) {
            const auto size = source.lastStoredSize() ? source.lastStoredSize() : sizeOfFile(source.path());
            const bool isLarge = source.path() == "-" || size.value_or(UINT64_MAX) >= options_.zoneBlockBytes;
            files_.push_back(std::make_shared<ZoneFile>(std::move(source), origin, options_));
            (isLarge ? large_ : small_).push_back(files_.back().get());
        }
    }

    ReaderWork next(const Request& request) override {
        for (; !large_.empty(); large_.pop_front()) {
            if (ReaderWork work = large_.front()->skim(request.stop))
                return work;
            large_.front()->survey(options_.cores, request.stop);
        }
        if (!hasKeys_)
            collectKeys(request.stop);
        for (; file_ < request.fileCount; piece_ = bucket_ = 0) {
            ZoneFile& file = *files_[file_];
            if (isSmall(file))
                return takeSmallFiles(request);
            file.gather(request.stop);
            if (piece_ < file.outline().pieces.size())
                return takePieces(request);
            if (ReaderWork work = takeLastFindings(request.stop))
                return work;
            finish(*std::exchange(files_[file_++], nullptr), request.stop);
        }
        return {};
    }

private:
    static constexpr std::size_t mostFilesAtOnce = 256;
    static constexpr std::size_t mostBytesAtOnce = std::size_t{8} << 20;

    static bool isSmall(const ZoneFile& file) { return file.outline().owners->bucketCount() == 1; }

    /// Findings that need all pieces are the first shard's.
    bool judgesEnd(const ZoneFile& file) const { return file.apex() != nullptr && options_.shard.index == 1; }
    bool needsAllPieces(const ZoneFile& file) const {
        return judgesEnd(file) && !(file.apex()->nsec3Chains.empty() && file.apex()->digests.empty());
    }

    void collectKeys(const std::stop_token& stop) {
        const auto survey = [&](std::size_t index) { small_[index]->survey(1, stop); };
        runOnAllCores(small_.size(), survey, stop, {}, options_.cores);
        for (const auto& file : files_) {
            if (stop.stop_requested())
                throw Stopped();
            keys_.add(file->keys());
        }
        keys_.finish();
        hasKeys_ = true;
    }

    void finish(ZoneFile& file, const std::stop_token& stop) const {
        const ZoneOutline& outline = file.outline();
        if (outline.signedPieces == 0 && outline.hasRecords && outline.failure.empty())
            findings_.remark(Note(PHRASE("core", "The zone %1 has no RRSIG records."), file.name()));
        if (file.apex() != nullptr && options_.shard.count > 1)
            findings_.remark(Note(PHRASE("core", "A share does not judge the whole zone %1. It is sound only if all %2 "
                                                 "shares pass."),
                                  file.name(), options_.shard.count)
                                 .tagged(shareOnlyTag));
        try {
            file.finish(stop);
        } catch (const Error& error) {
            findings_.fail(aboutFile(file.name(), error.note()));
        }
    }

    ReaderWork takeSmallFiles(const Request& request) {
        const std::size_t first = file_;
        const std::uint64_t firstOrdinal = ordinal_;
        std::uint64_t weight = 0;
        do {
            for (const ZonePiece& piece : files_[file_]->outline().pieces)
                weight += piece.weight();
            ordinal_ += files_[file_++]->outline().signatures;
        } while (file_ < std::min(request.fileCount, first + mostFilesAtOnce) && isSmall(*files_[file_]) &&
                 ordinal_ - firstOrdinal < request.wanted && weight < mostBytesAtOnce);
        return [this, first, end = file_, firstOrdinal](RecordBuilder& builder) {
            ZoneRecords records(keys_, builder, findings_);
            std::uint64_t ordinal = firstOrdinal;
            for (std::size_t index = first; index < end; ++index) {
                const std::shared_ptr<ZoneFile> file = std::move(files_[index]);
                builder.setSource(file->name());
                builder.account(file->outline().diskBytes);
                addSmallFile(*file, std::exchange(ordinal, ordinal + file->outline().signatures), records,
                             builder.stop());
            }
        };
    }

    void addSmallFile(ZoneFile& file, std::uint64_t ordinal, ZoneRecords& records, const std::stop_token& stop) const {
        try {
            if (!file.outline().pieces.empty())
                records.addPiece(file, 0, file.take(0, stop), {ordinal});
            if (judgesEnd(file)) {
                records.addUnmatchedLinks(file, 0);
                records.addApexFindings(file);
            }
            finish(file, stop);
        } catch (const Error& error) {
            findings_.fail(aboutFile(file.name(), error.note()));
        }
    }

    /// The bytes on disk that so much of the text stands for in the last pass.
    static std::uint64_t verifyingBytes(const ZoneOutline& outline, std::uint64_t bytes) {
        const double share =
            static_cast<double>(bytes) / static_cast<double>(std::max<std::uint64_t>(outline.size(), 1));
        return static_cast<std::uint64_t>(share * (1 - skimmingShare) * static_cast<double>(outline.diskBytes));
    }

    ReaderWork takePieces(const Request& request) {
        const std::shared_ptr<ZoneFile> file = files_[file_];
        const ZoneOutline& outline = file->outline();
        // Shards take turns with whole pieces, and so share the parsing, where there are enough for even shares.
        constexpr std::size_t fewestPiecesEach = 8;
        const Shard shard = options_.shard;
        const bool sharesPieces = outline.signedPieces >= fewestPiecesEach * shard.count;
        std::vector<std::tuple<std::size_t, ZoneText::Range, PieceShare>> taken;
        std::size_t signatures = 0;
        std::uint64_t bytes = 0;
        std::uint64_t weight = 0;
        do {
            const ZonePiece& piece = outline.pieces[piece_];
            const std::uint64_t ordinal = std::exchange(ordinal_, ordinal_ + piece.signatures);
            const bool isForeign =
                sharesPieces && turns_[piece.signatures > 0 ? 1 : 0]++ % shard.count != shard.index - 1;
            bytes += piece.size;
            weight += piece.weight();
            signatures += isForeign ? 0 : piece.signatures;
            if (!isForeign || needsAllPieces(*file))
                taken.emplace_back(piece_, file->take(piece_, request.stop),
                                   PieceShare{sharesPieces ? std::nullopt : std::optional(ordinal), isForeign});
        } while (++piece_ < outline.pieces.size() && signatures < request.wanted && weight < mostBytesAtOnce);

        return file->pending().track([this, file, taken = std::move(taken), bytes](RecordBuilder& builder) {
            builder.setSource(file->name());
            builder.account(verifyingBytes(file->outline(), bytes));
            ZoneRecords records(keys_, builder, findings_);
            for (const auto& [piece, range, share] : taken)
                records.addPiece(*file, piece, range, share);
        });
    }

    /// The unmatched links of some buckets at a time, and with the last of those the findings of the apex.
    ReaderWork takeLastFindings(const std::stop_token& stop) {
        constexpr std::size_t bucketsAtOnce = 8;
        const std::shared_ptr<ZoneFile> file = files_[file_];
        if (!judgesEnd(*file) || bucket_ == BucketSpool::mostBuckets)
            return {};
        if (needsAllPieces(*file))
            file->pending().wait(stop);
        const std::size_t first = bucket_;
        bucket_ = file->apex()->nsec3Chains.empty() ? BucketSpool::mostBuckets : bucket_ + bucketsAtOnce;
        return [this, file, first, end = bucket_](RecordBuilder& builder) {
            builder.setSource(file->name());
            ZoneRecords records(keys_, builder, findings_);
            for (std::size_t bucket = first; bucket < end; ++bucket)
                records.addUnmatchedLinks(*file, bucket);
            if (end == BucketSpool::mostBuckets)
                records.addApexFindings(*file);
        };
    }

    Findings& findings_;
    const ReadOptions& options_;
    /// Null once a file is done.
    std::vector<std::shared_ptr<ZoneFile>> files_;
    /// Until they are surveyed: the files whose blocks many threads share, and those that one thread takes.
    std::deque<ZoneFile*> large_;
    std::deque<ZoneFile*> small_;
    ZoneKeys keys_;
    bool hasKeys_ = false;
    std::size_t file_ = 0;
    std::size_t piece_ = 0;
    std::size_t bucket_ = 0;
    /// The RRSIGs so far, and the shared pieces without and with any.
    std::uint64_t ordinal_ = 0;
    std::array<std::uint64_t, 2> turns_{};
};

/// A file of nothing but keys and their digests is a key file. Of one too long to see whole, that is not known.
bool recognisesZone(const Sample& sample) {
    const auto types = dns::firstTypes(sample.head);
    return std::ranges::any_of(types, [&](std::uint16_t type) {
        return (type != dns::dnskeyType && type != dns::dsType) || sample.head.size() >= Source::headSize;
    });
}

} // namespace

bool startsWithSoa(std::string_view head) {
    constexpr std::size_t enough = 512;
    head = head.substr(0, enough);
    const std::size_t type = head.find("SOA");
    const std::size_t end = head.find('\n', std::min(type, head.size()));
    if (end == std::string_view::npos)
        return false;
    std::size_t count = 0;
    bool isSoa = false;
    dns::ZoneParser({.origin = std::string(dns::rootName)})
        .read(head.substr(0, end), true, [&](const dns::ZoneRecord& record) {
            isSoa = ++count == 1 && record.type == dns::soaType && record.problem == dns::Problem::None;
        });
    return isSoa;
}

const Format zoneFormat{
    .name = "zone",
    .recognises = recognisesZone,
    .open = [](std::vector<Source> files, ReadContext& context) -> std::unique_ptr<Reader> {
        return std::make_unique<ZoneReader>(std::move(files), context);
    },
    .takesAllFiles = true,
    .holdsKeys = true,
};

} // namespace sigmill
