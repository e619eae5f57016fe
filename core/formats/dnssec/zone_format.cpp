// DNSSEC zone files. Each RRSIG is a record, and so is each line that cannot be read.
#include "formats/dnssec/zone_keys.h"
#include "formats/format_table.h"
#include "input/record_builder.h"

namespace sigmill {
namespace {

class ZoneReader : public Reader {
public:
    ZoneReader(Source source, ReadContext& context) : source_(std::move(source)), context_(context) {}

    ReaderWork next(const Request& request) override {
        if (!keys_)
            load(request.stop);
        // Parsing a signature and its records takes long enough for small shares to pay.
        constexpr std::size_t largestShare = 1024;
        const std::size_t share = std::clamp<std::size_t>(request.wanted, 1, largestShare);
        const std::size_t first = std::exchange(next_, std::min(next_ + share, records_.size()));
        if (first == next_)
            return {};
        return [this, first, end = next_](RecordBuilder& records) {
            records.setSource(source_.name());
            records.account(fileBytes_ * end / records_.size() - fileBytes_ * first / records_.size());
            for (std::size_t ordinal = first; ordinal < end; ++ordinal)
                if (records.takes(ordinal))
                    addRecord(zone_[records_[ordinal]], records);
        };
    }

private:
    void load(const std::stop_token& stop) {
        try {
            TextWindow text(source_, stop);
            std::error_code isPipe;
            const std::uint64_t fileSize = std::filesystem::file_size(source_.path(), isPipe);
            zone_.read(text, isPipe ? 0 : fileSize);
        } catch (const Error& error) {
            context_.findings.fail(aboutFile(source_.name(), error.note()));
        }
        fileBytes_ = source_.consumed();
        zone_.index();
        for (std::uint32_t index = 0; index < zone_.size(); ++index)
            if (const ZoneRecord record = zone_[index];
                record.type == rrsigType || record.problem != ZoneRecord::Problem::None)
                records_.push_back(index);
        if (records_.empty() && zone_.size() > 0)
            context_.findings.remark(Note(PHRASE("core", "The zone %1 has no RRSIG records."), source_.name()));
        keys_ = std::make_unique<const ZoneKeys>(zone_, context_.options.keys.get(), stop);
    }

    void addRecord(const ZoneRecord& record, RecordBuilder& records) const {
        if (records.stop().stop_requested())
            throw Stopped();
        std::string id;
        try {
            record.check();
            id = dnsNameText(record.owner);
            const Rrsig rrsig(record);
            id += ' ' + dnsTypeText(rrsig.coveredType());
            const Hash hash = rrsig.hash();
            records.add({.place = {record.line, id},
                         .signature = rrsig.signature(),
                         .content = asBytes(zone_.signedData(record, rrsig)),
                         .algorithm = {Scheme::Pkcs1, hash},
                         .keys = keys_->choose(rrsig, records.keys())});
        } catch (const Error& error) {
            records.reject({record.line, id}, reasonOf(error), error.note());
        }
    }

    Source source_;
    ReadContext& context_;
    Zone zone_;
    std::unique_ptr<const ZoneKeys> keys_;
    std::vector<std::uint32_t> records_;
    std::size_t next_ = 0;
    std::uint64_t fileBytes_ = 0;
};

/// A file of nothing but keys and their digests is a key file.
bool recognisesZone(const Sample& sample) {
    return std::ranges::any_of(firstDnsTypes(sample.head),
                               [](std::uint16_t type) { return type != dnskeyType && type != dsType; });
}

} // namespace

const Format zoneFormat{
    .name = "zone",
    .recognises = recognisesZone,
    .open = [](std::vector<Source> files, ReadContext& context) -> std::unique_ptr<Reader> {
        return std::make_unique<ZoneReader>(std::move(files.front()), context);
    },
    .holdsKeys = true,
};

} // namespace sigmill
