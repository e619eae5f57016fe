#include "bench/workload_profile.h"

#include "base/byte_cursor.h"
#include "system/cores.h"
#include "system/parallel.h"

#include <algorithm>
#include <atomic>

namespace sigmill {
namespace {

void addShare(std::vector<KeyShare>& mix, const KeyShare& share) {
    const auto same = std::ranges::find_if(
        mix, [&](const KeyShare& other) { return other.keyType == share.keyType && other.bits == share.bits; });
    if (same == mix.end())
        mix.push_back(share);
    else
        same->records += share.records;
}

KeyShare oneRecordUnder(const PublicKey& key) {
    if (key.family() == Family::Rsa)
        return {KeyType::Rsa, key.bits(), 1};
    const auto* type = std::ranges::find(allKeyTypes, std::optional(key.curve().curve), curveOf);
    return type != allKeyTypes.end() ? KeyShare{*type, key.bits(), 1} : KeyShare{.records = 1};
}

} // namespace

double timeReading(const RunSpec& spec, double seconds, const std::stop_token& stop) {
    constexpr std::size_t chunkRecords = 2048;
    const std::unique_ptr<Input> input = openInput(spec.signatures, spec.reading);
    std::atomic<double> spent = 0;
    std::atomic<std::uint64_t> records = 0;
    const auto keepReading = [&](std::size_t) {
        // The first chunk also pays for its memory and for opening the input.
        Chunk chunk;
        if (!input->readAnyPart(chunk, chunkRecords, stop))
            return;
        const double start = threadSeconds();
        while (threadSeconds() - start < seconds && input->readAnyPart(chunk, chunkRecords, stop))
            records += chunk.records.size();
        spent += threadSeconds() - start;
    };
    runOnAllCores(usableCores(), keepReading, stop);
    return records > 0 ? spent / static_cast<double>(records) : 0;
}

Consumer mixInto(std::vector<KeyShare>& mix) {
    return {[](const Chunk& chunk, std::span<const Record> records, std::string& out) {
                std::vector<KeyShare> shares;
                for (const Record& record : records)
                    if (record.attemptCount > 0 && record.key != noIndex)
                        addShare(shares, oneRecordUnder(*chunk.batch.keys()[record.key]));
                for (const KeyShare& share : shares)
                    putValue(out, share);
            },
            [&mix](std::string_view shares) {
                for (ByteCursor cursor(asBytes(shares)); !cursor.rest().empty();)
                    addShare(mix, cursor.value<KeyShare>());
            }};
}

} // namespace sigmill
