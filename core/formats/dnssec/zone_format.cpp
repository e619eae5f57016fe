// DNSSEC zone files. Each RRSIG is a record, and so is each line that cannot be read.
#include "formats/dnssec/zone_keys.h"
#include "formats/format_table.h"
#include "input/record_builder.h"
#include "syntax/dns/name.h"

namespace sigmill {
namespace {

/// One reader has all zone files, since a signature's key may be in another file. It holds one zone at a time.
class ZoneReader : public Reader {
public:
    ZoneReader(std::vector<Source> files, ReadContext& context)
        : files_(std::move(files)), zones_(files_.size()), context_(context),
          origin_(dns::originOf(context.options.origin)), keys_(context.options) {}

    ReaderWork next(const Request& request) override {
        if (!hasKeys_)
            collectKeys(request.stop);
        for (; file_ < request.fileCount; zones_[file_++].reset(), next_ = 0) {
            if (!zones_[file_])
                zones_[file_] = load(files_[file_], request.stop);
            if (next_ < zones_[file_]->zone.claims().size())
                return takeShare(request.wanted);
        }
        return {};
    }

private:
    struct LoadedZone {
        Zone zone;
        std::string name;
        std::uint64_t fileBytes = 0;
    };

    /// A file is read for its keys and again for its records, unless it is the only one or a pipe.
    void collectKeys(const std::stop_token& stop) {
        for (std::size_t index = 0; index < files_.size(); ++index) {
            std::error_code unreadable;
            if (Source& file = files_[index];
                files_.size() == 1 || file.path() == "-" || !is_regular_file(file.path(), unreadable)) {
                zones_[index] = load(file, stop);
                keys_.add(zones_[index]->zone, stop);
            } else {
                Zone keysAlone;
                read(file, keysAlone, Zone::Keep::KeysAndTheirSignatures, stop);
                keys_.add(keysAlone, stop);
            }
        }
        keys_.finish();
        hasKeys_ = true;
    }

    std::shared_ptr<const LoadedZone> load(Source& file, const std::stop_token& stop) {
        const auto loaded = std::make_shared<LoadedZone>();
        loaded->name = file.name();
        loaded->fileBytes = read(file, loaded->zone, Zone::Keep::All, stop);
        if (loaded->zone.claims().empty() && loaded->zone.size() > 0)
            context_.findings.remark(Note(PHRASE("core", "The zone %1 has no RRSIG records."), file.name()));
        return loaded;
    }

    /// Returns how many bytes it took from the disk.
    std::uint64_t read(Source& file, Zone& zone, Zone::Keep keep, const std::stop_token& stop) {
        try {
            TextWindow text(file, stop);
            std::error_code isPipe;
            const std::uint64_t fileSize = std::filesystem::file_size(file.path(), isPipe);
            zone.read(text, origin_, isPipe ? 0 : fileSize, keep);
        } catch (const Error& error) {
            context_.findings.fail(aboutFile(file.name(), error.note()));
        }
        zone.index();
        const std::uint64_t consumed = file.consumed();
        file.close();
        return consumed;
    }

    ReaderWork takeShare(std::size_t wanted) {
        // Hashing is left to the work, so shares stay small enough for all threads to get some.
        constexpr std::size_t mostRecords = 4096;
        constexpr std::size_t mostBytes = std::size_t{4} << 20;
        const std::shared_ptr<const LoadedZone> loaded = zones_[file_];
        const auto claims = loaded->zone.claims();
        const std::size_t first = next_;
        const std::size_t limit = std::min(claims.size(), first + std::clamp<std::size_t>(wanted, 1, mostRecords));
        for (std::size_t bytes = 0; next_ < limit && bytes < mostBytes; ++next_)
            bytes += loaded->zone.signedSize(claims[next_]);
        const std::uint64_t ordinal = std::exchange(ordinal_, ordinal_ + next_ - first);
        return [this, loaded, claims, first, end = next_, ordinal](RecordBuilder& records) {
            records.setSource(loaded->name);
            records.account(loaded->fileBytes * end / claims.size() - loaded->fileBytes * first / claims.size());
            std::string message;
            for (std::size_t at = first; at < end; ++at)
                if (records.takes(ordinal + at - first))
                    addRecord(loaded->zone, claims[at], message, records);
        };
    }

    void addRecord(const Zone& zone, std::uint32_t index, std::string& message, RecordBuilder& records) const {
        if (records.stop().stop_requested())
            throw Stopped();
        const dns::ZoneRecord record = zone[index];
        const std::string owner = record.owner.empty() ? "" : dns::nameText(record.owner);
        std::string id = owner;
        std::string signer;
        RecordFields fields;
        Place place{record.line, id};
        // Text that cannot be read is an error whatever the algorithm, so the family is known only after it.
        Family family = Family::Rsa;
        try {
            record.check();
            const Rrsig rrsig(record);
            place.id = id.append(1, ' ').append(dns::typeText(rrsig.coveredType()));
            if (records.options().keepFields) {
                signer = dns::nameText(rrsig.signer());
                fields = {signer, owner, rrsig.inception(), rrsig.expiration()};
                place.fields = &fields;
            }
            zone.checkSigned(index);
            const Algorithm algorithm = rrsig.algorithm();
            family = familyOf(algorithm.scheme);
            zone.signedData(index, message);
            records.add({.place = place,
                         .signature = rrsig.signature(),
                         .ecdsaForm = SignatureForm::Fixed,
                         .content = asBytes(message),
                         .algorithm = {algorithm.scheme,
                                       signsHash(algorithm.scheme) ? std::optional(algorithm.hash) : std::nullopt},
                         .keys = keys_.choose(rrsig, zone, records.keys())});
        } catch (const Error& error) {
            records.reject(family, place, reasonOf(error), error.note());
        }
    }

    std::vector<Source> files_;
    /// For each file, while it is in memory.
    std::vector<std::shared_ptr<const LoadedZone>> zones_;
    ReadContext& context_;
    std::string origin_;
    ZoneKeys keys_;
    bool hasKeys_ = false;
    std::size_t file_ = 0;
    std::size_t next_ = 0;
    std::uint64_t ordinal_ = 0;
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
