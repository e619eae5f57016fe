#include "engines/opencl/curves/launch.h"

#include "engines/opencl/runtime/text_records.h"

#include <cstring>

namespace sigmill::opencl {
namespace {

/// The records that share an inversion. On an H100, 16 is 4% slower and 64 is 2% slower.
constexpr std::size_t recordsPerInversion = 32;

/// FIPS 186-5, 6.4.2, step 3: a long digest gives its leftmost bits. Both orders fill their words.
template <std::size_t size>
void writeDigest(std::uint8_t* target, ByteView digest) {
    if (digest.size() >= size) {
        std::memcpy(target, digest.data(), size);
        return;
    }
    copyBytes(digest, std::fill_n(target, size - digest.size(), 0));
}

} // namespace

CurveLaunch::CurveLaunch(const KernelConfig& config, const Work& work, std::size_t first, std::size_t end,
                         const LaunchTables& tables, const KnownAnswers* canaries, EddsaPayload payload)
    : config_(config), work_(work), tables_(tables), payload_(payload), guard_(canaries) {
    parts_[0].places.reserve(end - first);
    for (auto place = static_cast<std::uint32_t>(first); place < end; ++place)
        parts_[tables.keys[work.batch[work.attempts[place]].key] == noTable ? 1 : 0].places.push_back(place);
    for (Part& part : parts_)
        part.canaries = canaries && !part.places.empty() ? guard_.canaryWork().attempts.size() : 0;
    parts_[1].firstRecord = parts_[0].end();
    layout_ = {CurveSizes::of(config.sizeClass), parts_[0].end(), parts_[1].end() - parts_[0].end()};
}

std::optional<std::uint32_t> CurveLaunch::placeOf(std::size_t record) const {
    const Part& part = parts_[record < layout_.tabled ? 0 : 1];
    return record < part.firstOwn() ? std::nullopt : std::optional(part.places.at(record - part.firstOwn()));
}

BufferSizes CurveLaunch::sizes() const {
    return {.upload = layout_.uploadWords(), .scratch = layout_.scratchWords(), .verdicts = layout_.records()};
}

void CurveLaunch::write(std::span<std::uint32_t> upload) const {
    const std::array<std::size_t, 7> header{guard_.stamp(),      layout_.records(), layout_.tabled,   tables_.generator,
                                            layout_.keyTable(0), layout_.key(0),    layout_.record(0)};
    std::ranges::transform(header, upload.begin(), [](std::size_t word) { return static_cast<std::uint32_t>(word); });
    const auto writer = config_.sizeClass == 255   ? &CurveLaunch::writeRecords<255>
                        : config_.sizeClass == 256 ? &CurveLaunch::writeRecords<256>
                                                   : &CurveLaunch::writeRecords<384>;
    for (const Part& part : parts_) {
        if (part.canaries != 0) {
            const KnownAnswers& canaries = *guard_.canaries();
            (this->*writer)(upload, canaries.work(), guard_.canaryWork().attempts, part.firstRecord);
        }
        (this->*writer)(upload, work_, part.places, part.firstOwn());
    }
}

template <unsigned sizeClass>
void CurveLaunch::writeRecords(std::span<std::uint32_t> upload, const Work& work, std::span<const std::uint32_t> places,
                               std::size_t firstRecord) const {
    constexpr CurveSizes curve = CurveSizes::of(sizeClass);
    constexpr std::size_t numberSize = 4 * curve.words;
    const CurveLayout layout{curve, layout_.tabled, layout_.untabled};
    const bool canaries = &work != &work_;
    std::optional<Hasher> hasher;
    if (curve.edwards && (canaries || payload_ == EddsaPayload::Message))
        hasher.emplace(Hash::Sha512);

    for (std::size_t at = 0; at < places.size(); ++at) {
        constexpr std::size_t placesAhead = 16;
        if (at + placesAhead < places.size()) {
            const Attempt& coming = work.batch[work.attempts[places[at + placesAhead]]];
            __builtin_prefetch(work.batch.signature(coming).data());
            __builtin_prefetch(work.batch.payload(coming).data());
            if (!work.fromText)
                __builtin_prefetch(std::to_address(work.batch.payload(coming).end()));
        }
        const Attempt& attempt = work.batch[work.attempts[places[at]]];
        const std::size_t record = firstRecord + at;
        if (record < layout.tabled)
            upload[layout.keyTable(record)] = canaries ? tables_.canaryKey : tables_.keys[attempt.key];
        else
            std::memcpy(&upload[layout.key(record - layout.tabled)], work.batch.key(attempt).curve().point().data(),
                        4 * curve.keyWords());

        auto* target = reinterpret_cast<std::uint8_t*>(&upload[layout.record(record)]);
        const ByteView signature = work.batch.signature(attempt);
        std::memcpy(target, signature.data(), 2 * numberSize);
        if (work.textOf(work.attempts[places[at]]) != nullptr) {
            textRecords->add(work.batch, attempt, places[at],
                             {.digest = layout.record(record) + 2 * curve.words,
                              .digestWords = curve.recordWords() - 2 * curve.words});
        } else if (hasher) {
            // RFC 8032, 5.1.7, step 2.
            hasher->add(signature.first(numberSize));
            hasher->add(work.batch.key(attempt).curve().point());
            hasher->add(work.batch.payload(attempt));
            std::memcpy(target + 2 * numberSize, hasher->finish().bytes.data(), maxDigestSize);
        } else {
            writeDigest<4 * curve.recordWords() - 2 * numberSize>(target + 2 * numberSize, work.batch.payload(attempt));
        }
    }
}

std::vector<KernelCall> CurveLaunch::calls() const {
    using enum Argument;
    const std::size_t plain = config_.plainGroup();
    const std::size_t group = config_.group;
    const std::size_t inversions = roundedUp(layout_.records(), plain * recordsPerInversion) / recordsPerInversion;
    const bool edwards = layout_.sizes.edwards;

    std::vector<KernelCall> calls{{"prepare_scalars",
                                   edwards ? roundedUp(layout_.records(), plain) : inversions,
                                   plain,
                                   {Upload, Scratch, Verdicts, Round}}};
    if (layout_.tabled != 0)
        calls.push_back({"walk_tables", roundedUp(layout_.tabled, group), group, {Upload, Tables, Scratch, Verdicts}});
    // It takes more registers, so it might not fit the work-group that was tuned for the other.
    if (layout_.untabled != 0)
        calls.push_back({"walk_keys", roundedUp(layout_.untabled, plain), plain, {Upload, Tables, Scratch, Verdicts}});
    if (edwards)
        calls.push_back({"compare_points", inversions, plain, {Upload, Scratch, Verdicts}});
    return calls;
}

void CurveLaunch::read(std::span<const std::uint32_t> verdicts, std::uint32_t round, ByteSpan accepted) const {
    const std::uint32_t rejected = guard_.verdictWord(false, round);
    for (const Part& part : parts_) {
        if (part.places.empty())
            continue;
        const auto own = verdicts.subspan(part.firstOwn());
        std::uint32_t highest = 0;
        for (std::size_t at = 0; const std::uint32_t place : part.places) {
            const std::uint32_t answer = own[at++] - rejected;
            accepted[place] = static_cast<std::uint8_t>(answer);
            highest = std::max(highest, answer);
        }
        guard_.check(highest <= undecided, verdicts.subspan(part.firstRecord), round);
    }
}

} // namespace sigmill::opencl
