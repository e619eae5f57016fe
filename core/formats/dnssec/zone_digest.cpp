#include "formats/dnssec/zone_digest.h"

#include "syntax/dns/name.h"
#include "syntax/dns/wire.h"

#include <deque>
#include <queue>

namespace sigmill {
namespace {

bool isCanonicallyBefore(const dns::ZoneRecord& one, const dns::ZoneRecord& other) {
    return one.owner != other.owner ? dns::precedes(one.owner, other.owner)
                                    : std::tie(one.type, one.data) < std::tie(other.type, other.data);
}

/// Reads the records of one sorted run back.
class SortedRun {
public:
    SortedRun(const Spool& spool, std::uint64_t start, std::uint64_t end) : spool_(spool), offset_(start), end_(end) {}

    /// Only its owner, type and data.
    const dns::ZoneRecord& record() const { return record_; }
    std::string_view wire() const { return std::string_view(buffer_).substr(at_, size_); }

    /// Returns false at the end.
    bool advance() {
        at_ += size_;
        const std::size_t ownerSize = dns::nameSize(ahead(dns::longestName));
        if (ownerSize == 0) {
            buffer_ = std::string();
            buffer_.shrink_to_fit();
            return false;
        }
        ByteCursor head(asBytes(ahead(ownerSize + dns::recordHeadSize).substr(ownerSize)));
        record_.type = static_cast<std::uint16_t>(head.number(2));
        head.take(6);
        size_ = ownerSize + dns::recordHeadSize + head.number(2);
        record_.owner = ahead(size_).substr(0, ownerSize);
        record_.data = wire().substr(ownerSize + dns::recordHeadSize);
        return true;
    }

private:
    /// In a zone that is in order, few runs are read at a time. The others hold only their first record.
    std::string_view ahead(std::size_t size) {
        constexpr std::size_t usualRead = 4096;
        if (buffer_.size() - at_ < size && offset_ < end_) {
            const std::size_t count = std::min<std::uint64_t>(size + (at_ > 0 ? usualRead : 0), end_ - offset_);
            buffer_.erase(0, std::exchange(at_, 0)).append(count, 0);
            spool_.readAt(std::exchange(offset_, offset_ + count), std::span(buffer_).last(count));
        }
        return std::string_view(buffer_).substr(at_, size);
    }

    const Spool& spool_;
    std::uint64_t offset_;
    std::uint64_t end_;
    std::string buffer_;
    std::size_t at_ = 0;
    std::size_t size_ = 0;
    dns::ZoneRecord record_;
};

} // namespace

void ZoneDigest::add(const Zone& piece) {
    std::vector<dns::ZoneRecord> records;
    records.reserve(piece.size());
    // RFC 8976, 3.3.1.1.
    for (std::size_t index = 0; index < piece.size(); ++index)
        if (const dns::ZoneRecord record = piece[index];
            record.problem == dns::Problem::None && dns::isWithin(record.owner, apex_) &&
            (setTypeOf(record) != dns::zonemdType || record.owner != apex_))
            records.push_back(record);
    // A merge sort gains from the order that most zones have.
    std::ranges::stable_sort(records, isCanonicallyBefore);
    std::string run;
    for (const dns::ZoneRecord& record : records)
        dns::putRecord(run, record.owner, record.type, dnsClass_, record.ttl, record.data);
    const std::scoped_lock lock(mutex_);
    spool_.append(run);
    ends_.push_back(spool_.size());
}

Digest ZoneDigest::digest(Hash hash, const std::stop_token& stop) const {
    const auto isLater = [](const SortedRun* one, const SortedRun* other) {
        return isCanonicallyBefore(other->record(), one->record());
    };
    std::deque<SortedRun> runs;
    std::priority_queue<SortedRun*, std::vector<SortedRun*>, decltype(isLater)> waiting(isLater);
    for (std::uint64_t start = 0; const std::uint64_t end : ends_)
        if (runs.emplace_back(spool_, std::exchange(start, end), end).advance())
            waiting.push(&runs.back());

    Hasher hasher(hash);
    std::string last;
    while (!waiting.empty()) {
        throwIfStopped(stop);
        SortedRun* run = waiting.top();
        waiting.pop();
        bool goesOn = false;
        do {
            // A record that stands twice counts once.
            if (run->wire() != last)
                hasher.add(asBytes(last = run->wire()));
            goesOn = run->advance();
        } while (goesOn && (waiting.empty() || !isLater(run, waiting.top())));
        if (goesOn)
            waiting.push(run);
    }
    return hasher.finish();
}

} // namespace sigmill
