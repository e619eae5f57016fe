#include "formats/dnssec/zone_file.h"

#include "input/record_builder.h"

namespace sigmill {

ReaderWork PendingWork::track(ReaderWork work) {
    {
        const std::scoped_lock lock(mutex_);
        ++count_;
    }
    std::shared_ptr<void> ticket(this, [](PendingWork* pending) {
        const std::scoped_lock lock(pending->mutex_);
        if (--pending->count_ == 0)
            pending->idle_.notify_all();
    });
    return [work = std::move(work), ticket = std::move(ticket)](RecordBuilder& records) mutable {
        const auto untilDone = std::move(ticket);
        work(records);
    };
}

void PendingWork::wait(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    idle_.wait(lock, [this] { return count_ == 0; });
    if (stop.stop_requested())
        throw Stopped();
}

ZoneFile::ZoneFile(Source source, const std::string& origin, std::size_t blockSize, PendingWork& pending)
    : text_(std::move(source)), name_(text_.name()), pending_(pending), skimmer_(text_, origin, blockSize, outline_) {}

ReaderWork ZoneFile::survey(const std::stop_token& stop) {
    if (stage_ == Stage::Skimming) {
        if (ZoneSkimmer::Task task = skimmer_.next(stop))
            return pending_.track([task = std::move(task)](RecordBuilder& records) {
                records.account(static_cast<std::uint64_t>(skimmingShare * static_cast<double>(task())));
            });
        if (outline_.owners) {
            endStage(Stage::Sorting, stop);
        } else {
            text_.rewind();
            stage_ = Stage::Ready;
        }
    }
    if (stage_ != Stage::Sorting)
        return {};
    if (next_ < OwnerRegister::bucketCount) {
        constexpr std::size_t bucketsAtOnce = 4;
        return pending_.track([this, first = std::exchange(next_, next_ + bucketsAtOnce)](RecordBuilder&) {
            for (std::size_t bucket = first; bucket < first + bucketsAtOnce; ++bucket)
                findScattered(bucket);
        });
    }
    endStage(Stage::Gathering, stop);
    outline_.owners.reset();
    std::ranges::sort(scatteredOwners_);
    return {};
}

void ZoneFile::findScattered(std::size_t bucket) {
    try {
        const std::vector<OwnerRun> hashes = outline_.owners->scattered(bucket);
        const std::scoped_lock lock(mutex_);
        scatteredOwners_.insert(scatteredOwners_.end(), hashes.begin(), hashes.end());
    } catch (const Error& error) {
        giveUp(error.note());
    }
}

const ZoneOutline& ZoneFile::indexApex() {
    outline_.apex.index();
    return outline_;
}

ReaderWork ZoneFile::gather(const std::stop_token& stop) {
    if (stage_ != Stage::Gathering)
        return {};
    if (!scatteredOwners_.empty() && next_ < outline_.pieces.size()) {
        const ZonePiece& piece = outline_.pieces[next_++];
        return pending_.track([this, &piece, range = take(piece, stop)](RecordBuilder&) { gatherPiece(piece, range); });
    }
    endStage(Stage::Ready, stop);
    scattered_.index();
    return {};
}

bool ZoneFile::isScattered(std::string_view owner) const {
    return std::ranges::binary_search(scatteredOwners_, ownerHash(owner));
}

void ZoneFile::gatherPiece(const ZonePiece& piece, const ZoneText::Range& range) {
    try {
        std::string owner;
        bool isWanted = false;
        const auto wants = [&](const dns::ZoneRecord& record, std::uint16_t) {
            if (record.owner != owner)
                isWanted = !(owner = record.owner).empty() && isScattered(owner);
            return isWanted;
        };
        Zone found;
        const auto take = [&](const dns::ZoneRecord& record) {
            if (record.type != 0 && wants(record, record.type) && !isApexType(setTypeOf(record)))
                found.add(record);
        };
        read(piece, range, take, wants);

        const std::uint64_t mostBytes = Zone::mostBytesFor(outline_.diskBytes);
        const std::scoped_lock lock(mutex_);
        for (std::size_t index = 0; index < found.size() && fatal_.empty(); ++index) {
            scattered_.addToSet(found[index]);
            if (scattered_.bytes() > mostBytes)
                fatal_ = Note(PHRASE("core", "Records that stand far from their owner's others are held in memory, and "
                                             "these take more than %1 MiB. Sort the zone with: named-compilezone -i "
                                             "none -o sorted.zone ORIGIN FILE"),
                              mostBytes >> 20);
        }
    } catch (const Error& error) {
        giveUp(error.note());
    }
}

void ZoneFile::giveUp(Note why) {
    const std::scoped_lock lock(mutex_);
    fatal_ = std::move(why);
}

void ZoneFile::endStage(Stage next, const std::stop_token& stop) {
    pending_.wait(stop);
    text_.rewind();
    stage_ = next;
    next_ = 0;
    if (fatal_.empty())
        return;
    outline_.failure = fatal_;
    outline_.pieces.clear();
    scattered_ = {};
}

ZoneText::Range ZoneFile::take(const ZonePiece& piece, const std::stop_token& stop) {
    return text_.take(piece.offset, piece.size, stop);
}

void ZoneFile::read(const ZonePiece& piece, const ZoneText::Range& range, const dns::ZoneParser::Taker& take,
                    const dns::ZoneParser::Filter& wants) const {
    if (!range.failure.empty())
        throw Error(range.failure);
    if (range.size != piece.size ||
        dns::ZoneParser(piece.context).read(text_.load(range), true, take, wants) != piece.size)
        throw Error(changedWhileRead(name_));
}

void ZoneFile::finish(const std::stop_token& stop) {
    if (!outline_.failure.empty())
        throw Error(outline_.failure);
    text_.drain(stop);
}

std::optional<RecordSet> ZoneFile::heldSet(const dns::ZoneRecord& record) const {
    const std::uint16_t type = setTypeOf(record);
    return (isApexType(type) ? outline_.apex : scattered_).find(record.owner, type);
}

} // namespace sigmill
