#include "pipeline/inspection.h"

#include "crypto/family.h"
#include "keys/key_set.h"

namespace sigmill {
namespace {

std::vector<OtherKey> otherKeysOfSize(const KeySet* keys, std::size_t size) {
    std::vector<OtherKey> others;
    if (keys)
        // One more than is tried, since the record's own key may be among them.
        for (const Candidate& candidate : keys->sized(size)) {
            if (others.size() > maxOtherKeys)
                break;
            others.push_back({keys->key(candidate), std::string(keys->name(candidate))});
        }
    return others;
}

} // namespace

Inspection inspect(const Chunk& chunk, const Record& record, const KeySet* keys) {
    Inspection found{.row = rowOf(chunk, record)};
    if (record.key != noIndex)
        found.key = chunk.batch.keys()[record.key];
    const auto copy = [](ByteView bytes) { return Bytes(bytes.begin(), bytes.end()); };
    std::optional<ByteView> message;
    if (record.evidence != noIndex) {
        const Evidence& evidence = chunk.evidence[record.evidence];
        found.algorithm = evidence.algorithm;
        found.signature = copy(asBytes(chunk.view(evidence.signature)));
        found.digest = copy(asBytes(chunk.view(evidence.digest)));
        if (evidence.message)
            message = asBytes(chunk.view(*evidence.message));
    }
    if (const Attempt* attempt = shownAttempt(chunk, record)) {
        found.algorithm = attempt->algorithm;
        found.signature = copy(chunk.batch.signature(*attempt));
        found.digest = copy(chunk.batch.payload(*attempt));
    }
    if (!found.key || !found.algorithm)
        return found;

    const std::vector<OtherKey> others = otherKeysOfSize(keys, found.signature.size());
    Diagnosis diagnosis =
        diagnose({*found.key, *found.algorithm, found.signature, found.digest, message, record.reason, others});
    found.block = std::move(diagnosis.block);
    found.row.reason = diagnosis.reason;
    if (!diagnosis.advice.empty())
        found.row.detail = std::move(diagnosis.advice);
    return found;
}

const Attempt* shownAttempt(const Chunk& chunk, const Record& record) {
    for (std::uint32_t candidate = 0; candidate < record.attemptCount; ++candidate)
        if (const Attempt& attempt = chunk.batch[record.firstAttempt + candidate]; attempt.key == record.key)
            return &attempt;
    return nullptr;
}

} // namespace sigmill
