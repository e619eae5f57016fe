#include "pipeline/parcel.h"

#include <algorithm>

namespace sigmill::pipeline {
namespace {

void observe(const Batch& batch, const Attempt& attempt, Observations& observations) {
    constexpr unsigned shortestSafeBits = 2048;
    const Scheme scheme = attempt.algorithm.scheme;
    observations.shortKeys += batch.key(attempt).bits() < shortestSafeBits;
    observations.sha1 += attempt.algorithm.hash == Hash::Sha1 && (scheme == Scheme::Pkcs1 || scheme == Scheme::Pss);
    observations.raw += scheme == Scheme::Raw;
}

} // namespace

Observations& Observations::operator+=(const Observations& other) {
    shortKeys += other.shortKeys;
    sha1 += other.sha1;
    raw += other.raw;
    asExpected += other.asExpected;
    unexpected += other.unexpected;
    return *this;
}

void Parcel::reset() {
    accepted.assign(chunk.batch.size(), 0);
    deciders.assign(chunk.batch.size(), undecided);
    confirmed.assign(chunk.records.size(), 0);
    checkedInFull = 0;
}

void Parcel::disown(DeviceIndex device) {
    for (std::size_t index = 0; index < chunk.records.size(); ++index) {
        const Record& record = chunk.records[index];
        for (DeviceIndex& decider : std::span(deciders).subspan(record.firstAttempt, record.attemptCount))
            if (decider == device) {
                decider = undecided;
                confirmed[index] = 0;
            }
    }
}

void Parcel::fold() {
    counts = {};
    observations = {};
    contributions.clear();
    for (std::size_t attempt = 0; attempt < deciders.size(); ++attempt)
        if (const DeviceIndex device = deciders[attempt]; attempt == 0 || device != deciders[attempt - 1]) {
            contributions.resize(std::max<std::size_t>(contributions.size(), device + 1U));
            contributions[device].tookPart = true;
        }
    for (std::size_t index = 0; index < chunk.records.size(); ++index) {
        Record& record = chunk.records[index];
        if (record.attemptCount > 0) {
            const std::uint32_t decisive = decisiveAttempt(record);
            const bool valid = accepted[decisive] != 0;
            record.reason = valid ? Reason::None : Reason::Mismatch;
            record.key = chunk.batch[decisive].key;
            Contribution& contribution = contributions[deciders[decisive]];
            ++contribution.records;
            if (confirmed[index] != 0)
                ++(valid ? contribution.agreement.bothAccepted : contribution.agreement.bothRejected);
            observe(chunk.batch, chunk.batch[decisive], observations);
        }
        ++counts.byReason[static_cast<std::size_t>(record.reason)];
        counts.selfKeyed += record.selfKeyed;
        if (record.expectedValid)
            ++(*record.expectedValid == (record.reason == Reason::None) ? observations.asExpected
                                                                        : observations.unexpected);
    }
}

std::size_t Parcel::bytes() const {
    constexpr std::size_t perAttempt = sizeof(Attempt) + maxDigestSize;
    constexpr std::size_t perNote = 256;
    const Batch& batch = chunk.batch;
    const std::size_t keySize = batch.size() == 0 ? 0 : batch.key(batch[batch.size() / 2]).size();
    return chunk.records.size() * sizeof(Record) + batch.size() * (keySize + perAttempt) +
           batch.keys().size() * (keySize + sizeof(Key)) + chunk.details.size() * perNote + chunk.text.size() +
           text.size();
}

} // namespace sigmill::pipeline
