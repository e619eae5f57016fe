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

ZoneFile::ZoneFile(Source source, const std::string& origin, const ReadOptions& options)
    : options_(options), text_(std::move(source)), name_(text_.name()),
      skimmer_(
          std::make_unique<ZoneSkimmer>(text_, origin, options.zoneBlockBytes, !options.signaturesOnly, outline_)) {}

ReaderWork ZoneFile::survey(const std::stop_token& stop) {
    if (stage_ == Stage::Skimming) {
        if (ZoneSkimmer::Task task = skimmer_->next(stop))
            return pending_.track([task = std::move(task)](RecordBuilder& records) {
                records.account(static_cast<std::uint64_t>(skimmingShare * static_cast<double>(task())));
            });
        endStage(Stage::Sorting, stop);
        skimmer_.reset();
        readApex(stop);
    }
    if (stage_ != Stage::Sorting)
        return {};
    if (ReaderWork work = forNextBuckets(&ZoneFile::sortBucket))
        return work;
    endStage(Stage::Gathering, stop);
    outline_.owners->endSorting();
    return {};
}

void ZoneFile::readApex(const std::stop_token& stop) {
    outline_.held.index();
    keys_ = FileKeys(outline_, options_, stop);
    // Of a file that is cut short, all that is missing would be a finding.
    if (!options_.signaturesOnly && outline_.failure.empty()) {
        apex_ = std::make_unique<ZoneApex>(outline_.held, outline_.hasNsec);
        outline_.links->choose(apex_->nsec3Chains);
        if (!apex_->digests.empty() && options_.shard.index == 1)
            digest_ = std::make_unique<ZoneDigest>(apex_->name, outline_.dnsClass);
    }
    outline_.held = {};
}

ReaderWork ZoneFile::forNextBuckets(void (ZoneFile::*task)(std::size_t)) {
    constexpr std::size_t bucketsAtOnce = 4;
    const std::size_t first = next_;
    next_ = std::min(next_ + bucketsAtOnce, outline_.owners->bucketCount());
    if (first == next_)
        return {};
    return prepare([this, task, first, end = next_] {
        for (std::size_t bucket = first; bucket < end; ++bucket)
            (this->*task)(bucket);
    });
}

void ZoneFile::sortBucket(std::size_t bucket) {
    outline_.links->sort(bucket);
    const std::vector<std::uint32_t> pieces = outline_.owners->sort(bucket);
    const std::scoped_lock lock(mutex_);
    for (const std::uint32_t piece : pieces) {
        hasScattered_.resize(std::max<std::size_t>(hasScattered_.size(), piece + 1));
        hasScattered_[piece] = true;
    }
}

ReaderWork ZoneFile::gather(const std::stop_token& stop) {
    if (stage_ == Stage::Gathering && (hasScattered_.empty() || outline_.pieces.empty()))
        stage_ = Stage::Ready;
    if (stage_ == Stage::Gathering) {
        if (!scattered_)
            scattered_ = std::make_unique<ScatteredRecords>(outline_.diskBytes);
        while (next_ < hasScattered_.size())
            if (const std::size_t piece = next_++; hasScattered_[piece])
                return prepare([this, piece, range = take(piece, stop)] { gatherPiece(piece, range); });
        endStage(Stage::Grouping, stop);
    }
    if (stage_ != Stage::Grouping)
        return {};
    if (ReaderWork work = outline_.pieces.empty() ? ReaderWork() : forNextBuckets(&ZoneFile::groupBucket))
        return work;
    endStage(Stage::Ready, stop);
    scattered_->endGrouping();
    return {};
}

void ZoneFile::gatherPiece(std::size_t piece, const ZoneText::Range& range) {
    std::string owner;
    bool isWanted = false;
    Zone found;
    read(piece, range, found, [&](const dns::ZoneRecord& record, std::uint16_t) {
        if (record.owner != owner)
            isWanted =
                (outline_.owners->flagsOf(OwnerTable::hashOf(owner = record.owner)) & OwnerTable::Scattered) != 0;
        return isWanted;
    });
    scattered_->add(found, piece);
}

/// If such a task fails, no verdict can be given.
ReaderWork ZoneFile::prepare(std::function<void()> task) {
    return pending_.track([this, task = std::move(task)](RecordBuilder&) {
        try {
            task();
        } catch (const Error& error) {
            const std::scoped_lock lock(mutex_);
            fatal_ = error.note();
        }
    });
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
    apex_.reset();
}

ZoneText::Range ZoneFile::take(std::size_t piece, const std::stop_token& stop) {
    return text_.take(outline_.pieces[piece].offset, outline_.pieces[piece].size, stop);
}

void ZoneFile::read(std::size_t piece, const ZoneText::Range& range, Zone& zone,
                    const dns::ZoneParser::Filter& wants) const {
    if (!range.failure.empty())
        throw Error(range.failure);
    zone.clear();
    // The filter is not asked about a record that has a problem before its data.
    const auto take = [&](const dns::ZoneRecord& record) {
        if (record.line != outline_.closingSoaLine &&
            (!wants || (record.type != 0 && !record.owner.empty() && wants(record, record.type))))
            zone.add(record);
    };
    const ZonePiece& place = outline_.pieces[piece];
    if (range.size != place.size ||
        dns::ZoneParser(place.context).read(text_.load(range), true, take, wants) != place.size)
        throw Error(changedWhileRead(name_));
}

void ZoneFile::finish(const std::stop_token& stop) {
    if (!outline_.failure.empty())
        throw Error(outline_.failure);
    text_.drain(stop);
}

} // namespace sigmill
