#include "work/evidence_cache.h"

#include "pipeline/inspection.h"

namespace sigmill::gui {

KeptRecord::KeptRecord(const Chunk& chunk, const Record& record) {
    saveRecord(chunk, record, saved);
    const RecordFields own = chunk.fieldsOf(record);
    fields = {std::string(own.issuer), std::string(own.subject), own.notBefore, own.notAfter};
}

void EvidenceCache::offer(const Chunk& chunk, std::uint64_t firstPosition) {
    for (std::size_t index = 0; index < chunk.records.size(); ++index) {
        const Record& record = chunk.records[index];
        Allowance& left = record.reason == Reason::None ? valid_ : others_;
        if (left.records == 0 || left.bytes == 0)
            continue;
        auto kept = std::make_shared<const KeptRecord>(chunk, record);
        --left.records;
        left.bytes -= std::min(left.bytes, kept->saved.size());
        const std::scoped_lock lock(mutex_);
        first_.emplace_hint(first_.end(), firstPosition + index, std::move(kept));
    }
}

void EvidenceCache::replaceReread(std::map<std::uint64_t, std::shared_ptr<const KeptRecord>> records) {
    const std::scoped_lock lock(mutex_);
    reread_.swap(records);
}

std::shared_ptr<const KeptRecord> EvidenceCache::find(std::uint64_t position) const {
    const std::scoped_lock lock(mutex_);
    for (const auto* records : {&first_, &reread_})
        if (const auto found = records->find(position); found != records->end())
            return found->second;
    return nullptr;
}

} // namespace sigmill::gui
