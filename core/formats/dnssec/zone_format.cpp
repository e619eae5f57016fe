// DNSSEC zone files. Each RRSIG is a record, and so is each line that cannot be read.
#include "formats/dnssec/zone_records.h"
#include "formats/format_table.h"
#include "syntax/dns/name.h"

namespace sigmill {
namespace {

/// One reader has all zone files, since a signature's key may be in another file. It surveys them all, which finds the
/// keys, and then gives the records of one after another.
class ZoneReader : public Reader {
public:
    ZoneReader(std::vector<Source> sources, ReadContext& context)
        : findings_(context.findings), shard_(context.options.shard), keys_(context.options) {
        const std::string origin = dns::originOf(context.options.origin);
        for (Source& source : sources)
            files_.push_back(
                std::make_shared<ZoneFile>(std::move(source), origin, context.options.zoneBlockBytes, pending_));
    }

    ReaderWork next(const Request& request) override {
        for (; surveyed_ < files_.size(); ++surveyed_)
            if (ReaderWork work = files_[surveyed_]->survey(request.stop))
                return work;
        if (!hasKeys_)
            collectKeys(request.stop);
        for (; file_ < request.fileCount; endFile(request.stop)) {
            if (ReaderWork work = files_[file_]->gather(request.stop))
                return work;
            if (piece_ == 0)
                startFile();
            if (piece_ < files_[file_]->outline().pieces.size())
                return takePieces(request);
        }
        return {};
    }

private:
    struct TakenPiece {
        const ZonePiece* piece;
        ZoneText::Range range;
        std::optional<std::uint64_t> ordinal;
    };

    void collectKeys(const std::stop_token& stop) {
        pending_.wait(stop);
        for (const auto& file : files_)
            keys_.add(file->indexApex(), stop);
        keys_.finish();
        hasKeys_ = true;
    }

    /// Shards take turns with whole pieces, and so share the parsing, where there are enough for even shares.
    void startFile() {
        constexpr std::size_t fewestPiecesEach = 8;
        const ZoneFile& file = *files_[file_];
        const auto& pieces = file.outline().pieces;
        const auto signedPieces = static_cast<std::size_t>(
            std::ranges::count_if(pieces, [](const ZonePiece& piece) { return piece.signatures > 0; }));
        sharesPieces_ = signedPieces >= fewestPiecesEach * shard_.count;
        if (signedPieces == 0 && file.outline().hasRecords && file.outline().failure.empty())
            findings_.remark(Note(PHRASE("core", "The zone %1 has no RRSIG records."), file.name()));
    }

    void endFile(const std::stop_token& stop) {
        ZoneFile& file = *files_[file_];
        try {
            file.finish(stop);
        } catch (const Error& error) {
            findings_.fail(aboutFile(file.name(), error.note()));
        }
        files_[file_++].reset();
        piece_ = 0;
    }

    ReaderWork takePieces(const Request& request) {
        constexpr std::size_t mostBytes = std::size_t{8} << 20;
        const std::shared_ptr<ZoneFile> file = files_[file_];
        const ZoneOutline& outline = file->outline();
        std::vector<TakenPiece> taken;
        std::size_t signatures = 0;
        std::uint64_t bytes = 0;
        do {
            const ZonePiece& piece = outline.pieces[piece_++];
            const std::uint64_t ordinal = std::exchange(ordinal_, ordinal_ + piece.signatures);
            bytes += piece.size;
            if (sharesPieces_ && turns_[piece.signatures > 0 ? 1 : 0]++ % shard_.count != shard_.index - 1)
                continue;
            taken.push_back(
                {&piece, file->take(piece, request.stop), sharesPieces_ ? std::nullopt : std::optional(ordinal)});
            signatures += piece.signatures;
        } while (piece_ < outline.pieces.size() && signatures < request.wanted && bytes < mostBytes);

        const double share =
            static_cast<double>(bytes) / static_cast<double>(outline.pieces.back().offset + outline.pieces.back().size);
        const auto diskBytes =
            static_cast<std::uint64_t>(share * (1 - skimmingShare) * static_cast<double>(outline.diskBytes));
        return [this, file, taken = std::move(taken), diskBytes](RecordBuilder& builder) {
            builder.setSource(file->name());
            builder.account(diskBytes);
            ZoneRecords records(*file, keys_, builder);
            for (const auto& [piece, range, ordinal] : taken)
                records.add(*piece, range, ordinal);
        };
    }

    Findings& findings_;
    Shard shard_;
    PendingWork pending_;
    /// Null once a file is done.
    std::vector<std::shared_ptr<ZoneFile>> files_;
    std::size_t surveyed_ = 0;
    ZoneKeys keys_;
    bool hasKeys_ = false;
    std::size_t file_ = 0;
    std::size_t piece_ = 0;
    bool sharesPieces_ = false;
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
