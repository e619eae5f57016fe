#include "formats/dnssec/scattered_records.h"

#include "files/scratch.h"
#include "system/parallel.h"

namespace sigmill {
namespace {

/// The record's owner and data follow it.
struct StoredHead {
    std::uint64_t hash;
    std::uint64_t line;
    std::uint32_t piece;
    std::uint32_t ttl;
    std::uint32_t dataSize;
    std::uint16_t type;
    dns::Problem problem;
    std::uint8_t ownerSize;
};

struct StoredRecord {
    StoredHead head;
    std::string_view whole;

    dns::ZoneRecord record() const {
        const std::string_view rest = whole.substr(sizeof head);
        return {head.line, head.problem, head.type, rest.substr(0, head.ownerSize), rest.substr(head.ownerSize),
                head.ttl};
    }
};

StoredRecord takeStored(std::string_view& bytes) {
    const auto head = ByteCursor(asBytes(bytes)).value<StoredHead>();
    const std::string_view whole = bytes.substr(0, sizeof head + head.ownerSize + head.dataSize);
    bytes.remove_prefix(whole.size());
    return {head, whole};
}

[[noreturn]] void throwTooScattered() {
    throw Error(Note(PHRASE("core", "Some owners have more records than can be held, in several places. Sort the zone "
                                    "with: named-compilezone -i none -o sorted.zone ORIGIN FILE")));
}

} // namespace

void ScatteredRecords::add(const Zone& found, std::size_t piece) {
    std::string bytes;
    for (std::size_t index = 0; index < found.size(); ++index) {
        const dns::ZoneRecord record = found[index];
        const bool isRrsig = record.type == dns::rrsigType && record.problem == dns::Problem::None;
        const std::string_view data = isRrsig ? Rrsig(record.data).signedFields() : record.data;
        putValue(bytes,
                 StoredHead{found.setOf(index).value().ownerHash(), record.line, static_cast<std::uint32_t>(piece),
                            record.ttl, static_cast<std::uint32_t>(data.size()), record.type, record.problem,
                            static_cast<std::uint8_t>(record.owner.size())});
        bytes.append(record.owner).append(data);
    }
    // Far more than a bucket's even share.
    const std::uint64_t mostBytes = Zone::mostBytesFor(fileSize_ / 32);
    const std::scoped_lock lock(mutex_);
    for (std::string_view rest = bytes; !rest.empty();)
        if (const StoredRecord stored = takeStored(rest); unsorted_->add(stored.head.hash, stored.whole) > mostBytes)
            throwTooScattered();
}

void ScatteredRecords::groupBucket(std::size_t bucket) {
    constexpr std::size_t largestStored = std::size_t{16} << 10;
    const std::vector<char> unsorted = unsorted_->read<char>(bucket);
    std::vector<StoredRecord> records;
    for (std::string_view rest(unsorted.data(), unsorted.size()); !rest.empty();)
        records.push_back(takeStored(rest));
    std::ranges::sort(records, {}, [](const StoredRecord& one) { return std::pair(one.head.hash, one.head.line); });

    std::string sorted;
    std::vector<Group> groups;
    for (auto next = records.begin(); next != records.end();) {
        const auto first = next;
        const std::size_t start = sorted.size();
        bool isOneOwner = true;
        for (; next != records.end() && next->head.hash == first->head.hash; ++next) {
            sorted += next->whole;
            isOneOwner &= next->record().owner == first->record().owner;
        }
        if (sorted.size() - start > largestStored) {
            sorted.resize(start);
            const std::scoped_lock lock(mutex_);
            std::for_each(first, next, [this](const StoredRecord& stored) { large_.add(stored.record()); });
            if (large_.bytes() > Zone::mostBytesFor(fileSize_))
                throwTooScattered();
        }
        groups.push_back(
            {first->head.hash, static_cast<std::uint32_t>(sorted.size()), isOneOwner ? first->head.piece : anyPiece});
    }
    const std::scoped_lock lock(mutex_);
    buckets_[bucket] = {sorted_.size(), {groups.begin(), groups.end()}};
    sorted_.append(sorted);
}

void ScatteredRecords::group(unsigned cores, const std::stop_token& stop) {
    runShortTasks(buckets_.size(), std::bind_front(&ScatteredRecords::groupBucket, this), stop, cores);
    unsorted_.reset();
    large_.index();
}

/// Throws Error if there is no such group, as after a change to the file.
std::size_t ScatteredRecords::placeOf(std::uint64_t hash) const {
    const std::vector<Group>& groups = bucketOf(hash).groups;
    const std::size_t at = placeInBucket(groups, hash, [](const Group& group) { return group.hash; });
    if (at == groups.size() || groups[at].hash != hash)
        throw Error(Note(PHRASE("core", "The zone changed while it was read.")));
    return at;
}

bool ScatteredRecords::mayStartIn(std::uint64_t hash, std::size_t piece) const {
    const std::uint32_t first = bucketOf(hash).groups[placeOf(hash)].firstPiece;
    return first == piece || first == anyPiece;
}

const Zone& ScatteredRecords::load(std::uint64_t hash, Zone& scratch) const {
    const auto& [offset, groups] = bucketOf(hash);
    const std::size_t at = placeOf(hash);
    const std::uint32_t start = at > 0 ? groups[at - 1].end : 0;
    if (start == groups[at].end)
        return large_;
    const std::span<char> bytes = threadScratch(groups[at].end - start);
    sorted_.readAt(offset + start, bytes);
    scratch.clear();
    for (std::string_view rest(bytes.data(), bytes.size()); !rest.empty();)
        scratch.add(takeStored(rest).record());
    scratch.index();
    return scratch;
}

} // namespace sigmill
