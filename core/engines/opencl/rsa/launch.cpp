#include "engines/opencl/rsa/launch.h"

#include "base/prefetch.h"
#include "engines/opencl/runtime/streaming.h"
#include "engines/opencl/runtime/text_records.h"

#include <cstring>
#include <numeric>

namespace sigmill::opencl {
namespace {

/// The records of a warp must share a key where the variant uses tables.
constexpr std::size_t warpRecords = 32;
/// Bounds the tables that a launch needs on the device.
constexpr std::size_t mostTables = 256;
/// The record of a place that is in another launch.
constexpr std::uint32_t elsewhere = UINT32_MAX;

std::size_t runRecords(const KernelConfig& config, std::size_t attempts) {
    return config.variant->needsTables() ? roundedUp(attempts, warpRecords) : attempts;
}

} // namespace

std::vector<std::vector<KeyRun>> splitIntoLaunches(const KernelConfig& config, std::span<const KeyRun> runs,
                                                   std::size_t records) {
    std::vector<std::vector<KeyRun>> launches;
    std::size_t used = records;
    for (KeyRun rest : runs) {
        while (!rest.places.empty()) {
            if (!launches.empty() && launches.back().back().kind != rest.kind)
                used = roundedUp(used, config.tileRecords());
            if (used >= records || (config.variant->needsTables() && launches.back().size() == mostTables)) {
                launches.emplace_back().reserve(std::min(runs.size(), records));
                used = 0;
            }
            const std::size_t taken = std::min(rest.places.size(), records - used);
            launches.back().push_back({rest.key, rest.kind, rest.places.first(taken)});
            rest.places = rest.places.subspan(taken);
            used += runRecords(config, taken);
        }
    }
    return launches;
}

RsaLaunch::RsaLaunch(const KernelConfig& config, const Work& work, std::span<const KeyRun> runs,
                     const KnownAnswers* canaries)
    : config_(config), work_(work), guard_(canaries), layout_{.words = config.words()} {
    segments_.reserve(runs.size() + 1);
    for (const KeyRun& run : runs)
        append(work.batch, run);
    if (canaries) {
        const Attempt& attempt = canaries->batch[0];
        const Kind kind = kindOf(canaries->batch.key(attempt), attempt.algorithm);
        append(canaries->batch, {attempt.key, kind, guard_.canaryWork().attempts});
    }
    fillTile();
    layout_.keys = segments_.size();
    layout_.kinds = kinds_.size();
    layout_.tiles = tileKinds_.size();
    recordOfPlace_.assign(work.attempts.size(), elsewhere);
    for (const Segment& segment : workSegments())
        for (auto record = static_cast<std::uint32_t>(segment.first); const std::uint32_t place : segment.places)
            recordOfPlace_[place] = record++;
}

void RsaLaunch::append(const Batch& batch, const KeyRun& run) {
    if (kinds_.empty() || kinds_.back() != run.kind) {
        fillTile();
        kinds_.push_back(run.kind);
        layout_.digestStride = std::max(layout_.digestStride, digestWords(run.kind, layout_.words));
    }
    segments_.push_back({&batch.keys()[run.key], run.places, layout_.records});
    layout_.records += runRecords(config_, run.places.size());
}

void RsaLaunch::fillTile() {
    layout_.records = roundedUp(layout_.records, config_.tileRecords());
    tileKinds_.resize(layout_.records / config_.tileRecords(), static_cast<std::uint32_t>(kinds_.size() - 1));
}

BufferSizes RsaLaunch::sizes() const {
    return {layout_.uploadWords(), layout_.keyConstants(layout_.keys), layout_.blockWords(), layout_.records};
}

void RsaLaunch::write(std::span<std::uint32_t> upload) const {
    const std::array<std::size_t, headerWords> header{guard_.stamp(),        layout_.records,      layout_.keys,
                                                      config_.tileRecords(), layout_.digestStride, layout_.kind(0),
                                                      layout_.tileKinds(),   layout_.recordKeys(), layout_.keyTables(),
                                                      layout_.modulus(0),    layout_.signature(0), layout_.digest(0)};
    std::ranges::transform(header, upload.begin(), [](std::size_t word) { return static_cast<std::uint32_t>(word); });
    for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
        writeKind(kinds_[kind], upload.subspan(layout_.kind(kind), layout_.kind(1) - layout_.kind(0)));
    std::ranges::copy(tileKinds_, &upload[layout_.tileKinds()]);
    std::ranges::copy(tablePlaces_, &upload[layout_.keyTables()]);
    for (std::uint32_t index = 0; index < segments_.size(); ++index)
        writeKeyAndFillers(upload, index);

    // Reading the batch in its own order and writing to many runs is three times as fast as the other way round.
    writeRecords(upload, work_, recordOfPlace_);
    if (guard_.canaries()) {
        std::vector<std::uint32_t> records(guard_.canaryWork().attempts.size());
        std::iota(records.begin(), records.end(), static_cast<std::uint32_t>(segments_.back().first));
        writeRecords(upload, guard_.canaryWork(), records);
    }
    finishStreaming();
}

void RsaLaunch::writeRecords(std::span<std::uint32_t> upload, Work work, std::span<const std::uint32_t> records) const {
    const std::size_t words = layout_.words;
    const std::size_t digestStride = layout_.digestStride;
    const std::size_t firstSignature = layout_.signature(0);
    const std::size_t firstDigest = layout_.digest(0);
    const auto signatures = upload.subspan(firstSignature);
    const auto digests = upload.subspan(firstDigest);
    for (std::size_t place = 0; place < records.size(); ++place) {
        const std::size_t record = records[place];
        if (record == elsewhere)
            continue;
        const Attempt& attempt = work.batch[work.attempts[place]];
        const AttemptText* text = work.textOf(work.attempts[place]);
        if (text != nullptr)
            textRecords->add(work.batch, attempt, place,
                             {firstSignature + record * words, words, firstDigest + record * digestStride,
                              digestSize(attempt.algorithm.hash) / 4});
        if (text != nullptr && text->base64.size > 0)
            continue;
        constexpr std::size_t placesAhead = 16;
        if (place + placesAhead < records.size()) {
            const Attempt& coming = work.batch[work.attempts[place + placesAhead]];
            prefetch(work.batch.signature(coming));
            prefetch(work.batch.payload(coming));
        }
        const ByteView digest = work.batch.payload(attempt);
        streamNumber(signatures.subspan(record * words, words), work.batch.signature(attempt));
        if (text != nullptr)
            continue;
        if (work.shape.scheme == Scheme::Raw)
            streamNumber(digests.subspan(record * digestStride, words), digest);
        else if (constexpr std::size_t usual = digestSize(Hash::Sha256); digest.size() == usual)
            std::memcpy(&digests[record * digestStride], digest.data(), usual);
        else
            std::memcpy(&digests[record * digestStride], digest.data(), digest.size());
    }
}

void RsaLaunch::writeKeyAndFillers(std::span<std::uint32_t> upload, std::uint32_t index) const {
    // Where every record has its own key, most of the time goes on waiting for the keys.
    constexpr std::size_t keysAhead = 6;
    if (index + 2 * keysAhead < segments_.size()) {
        __builtin_prefetch(segments_[index + 2 * keysAhead].key->get());
        prefetch((*segments_[index + keysAhead].key)->rsa().modulus());
    }
    const Segment& segment = segments_[index];
    const std::size_t end = index + 1 < segments_.size() ? segments_[index + 1].first : layout_.records;
    streamNumber(upload.subspan(layout_.modulus(index), layout_.words), (*segment.key)->rsa().modulus());
    std::fill_n(&upload[layout_.recordKeys() + segment.first], end - segment.first, index);
    const std::size_t filler = segment.first + segment.places.size();
    std::fill_n(upload.data() + layout_.signature(filler), (end - filler) * layout_.words, 0);
    std::fill_n(upload.data() + layout_.digest(filler), (end - filler) * layout_.digestStride, 0);
}

std::vector<KernelCall> RsaLaunch::calls() const {
    using enum Argument;
    const std::size_t plain = config_.plainGroup();
    std::vector<KernelCall> calls;
    const Argument perKey = config_.variant->needsTables() ? Tables : Constants;
    if (perKey == Constants)
        calls.push_back({"prepare_keys", roundedUp(layout_.keys, plain), plain, {Upload, Constants, Round}});
    calls.push_back(
        {"exponentiate", layout_.tiles * config_.group, config_.group, {Upload, perKey, Scratch, Verdicts, Round}});
    calls.push_back({"check_padding", roundedUp(layout_.records, plain), plain, {Upload, Scratch, Verdicts}, 1});
    return calls;
}

std::optional<std::uint32_t> RsaLaunch::placeOf(std::size_t record) const {
    const Segment& segment = *std::prev(std::ranges::upper_bound(segments_, record, {}, &Segment::first));
    if ((guard_.canaries() && &segment == &segments_.back()) || record - segment.first >= segment.places.size())
        return std::nullopt;
    return segment.places[record - segment.first];
}

void RsaLaunch::read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const {
    const std::uint32_t rejected = guard_.verdictWord(false, round);
    std::uint32_t seen = 0;
    for (const Segment& segment : workSegments()) {
        for (std::size_t at = 0; at < segment.places.size(); ++at) {
            const std::uint32_t answer = verdicts[segment.first + at] - rejected;
            accepted[segment.places[at]] = static_cast<std::uint8_t>(answer);
            seen |= answer;
        }
    }
    guard_.check(seen <= 1, verdicts.subspan(segments_.back().first), round);
}

} // namespace sigmill::opencl
