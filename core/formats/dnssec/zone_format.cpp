// DNSSEC zone files. Each RRSIG is a record, and so is each line that cannot be read and each rule that is broken.
#include "files/stored_file.h"
#include "formats/dnssec/zone_records.h"
#include "formats/format_table.h"
#include "formats/x509/work_count.h"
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
            if (isLarge)
                large_.push_back(files_.back().get());
        }
    }

    ReaderWork next(const Request& request) override {
        for (; !large_.empty(); large_.pop_front()) {
            if (ZoneSkimmer::Task task = large_.front()->skim(request.stop))
                return works_.track([task = std::move(task)](RecordBuilder& builder) {
                    builder.account(static_cast<std::uint64_t>(skimmingShare * static_cast<double>(task())));
                });
            std::exchange(works_, {}).awaitAll(request.stop);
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
            std::exchange(files_[file_++], nullptr)->finish(findings_, request.stop);
        }
        return {};
    }

private:
    static constexpr std::size_t mostFilesAtOnce = 256;
    static constexpr std::size_t mostBytesAtOnce = std::size_t{8} << 20;
    /// How much of a file's progress the survey stands for.
    static constexpr double skimmingShare = 0.25;

    static bool isSmall(const ZoneFile& file) { return file.outline().owners->bucketCount() == 1; }

    /// Findings that need all pieces are the first shard's.
    bool judgesEnd(const ZoneFile& file) const { return file.apex() != nullptr && options_.shard.index == 1; }
    bool needsAllPieces(const ZoneFile& file) const {
        return judgesEnd(file) && !(file.apex()->nsec3Chains.empty() && file.apex()->digests.empty());
    }

    void collectKeys(const std::stop_token& stop) {
        const auto survey = [&](std::size_t index) { files_[index]->survey(1, stop); };
        runOnAllCores(files_.size(), survey, stop, {}, options_.cores);
        for (const auto& file : files_) {
            throwIfStopped(stop);
            keys_.add(file->keys());
        }
        keys_.finish();
        hasKeys_ = true;
    }

    ReaderWork takeSmallFiles(const Request& request) {
        const std::size_t first = file_;
        const std::uint64_t firstOrdinal = ordinal_;
        std::uint64_t weight = 0;
        do {
            for (const ZonePiece& piece : files_[file_++]->outline().pieces) {
                weight += piece.weight();
                ordinal_ += piece.signatures;
            }
        } while (file_ < std::min(request.fileCount, first + mostFilesAtOnce) && isSmall(*files_[file_]) &&
                 ordinal_ - firstOrdinal < request.wanted && weight < mostBytesAtOnce);
        return [this, first, end = file_, firstOrdinal](RecordBuilder& builder) {
            ZoneRecords records(keys_, builder, findings_);
            std::uint64_t ordinal = firstOrdinal;
            for (std::size_t index = first; index < end; ++index) {
                const std::shared_ptr<ZoneFile> file = std::move(files_[index]);
                builder.setSource(file->name());
                builder.account(file->outline().diskBytes);
                try {
                    // It has one piece at most.
                    for (const ZonePiece& piece : file->outline().pieces)
                        records.addPiece(*file, 0, file->take(0, builder.stop()),
                                         {std::exchange(ordinal, ordinal + piece.signatures)});
                    if (judgesEnd(*file))
                        records.addLastFindings(*file, 0, 1);
                    file->finish(findings_, builder.stop());
                } catch (const Error& error) {
                    findings_.fail(aboutFile(file->name(), error.note()));
                }
            }
        };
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

        return works_.track([this, file, taken = std::move(taken), bytes](RecordBuilder& builder) {
            builder.setSource(file->name());
            builder.account(verifyingBytes(file->outline(), bytes));
            ZoneRecords records(keys_, builder, findings_);
            for (const auto& [piece, range, share] : taken)
                records.addPiece(*file, piece, range, share);
        });
    }

    ReaderWork takeLastFindings(const std::stop_token& stop) {
        constexpr std::size_t bucketsAtOnce = 8;
        const std::shared_ptr<ZoneFile> file = files_[file_];
        if (!judgesEnd(*file) || bucket_ == BucketSpool::mostBuckets)
            return {};
        if (needsAllPieces(*file))
            std::exchange(works_, {}).awaitAll(stop);
        const std::size_t first = bucket_;
        bucket_ = file->apex()->nsec3Chains.empty() ? BucketSpool::mostBuckets : bucket_ + bucketsAtOnce;
        return [this, file, first, end = bucket_](RecordBuilder& builder) {
            builder.setSource(file->name());
            ZoneRecords(keys_, builder, findings_).addLastFindings(*file, first, end);
        };
    }

    Findings& findings_;
    const ReadOptions& options_;
    /// Null once a file is done.
    std::vector<std::shared_ptr<ZoneFile>> files_;
    /// The files whose blocks many threads share, until they are surveyed.
    std::deque<ZoneFile*> large_;
    ZoneKeys keys_;
    bool hasKeys_ = false;
    /// The work since the last wait for it.
    WorkCount works_;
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
