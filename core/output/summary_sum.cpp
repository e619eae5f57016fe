#include "output/summary_sum.h"

#include "syntax/number.h"

#include <algorithm>

namespace sigmill {
namespace {

std::optional<std::uint64_t> countIn(std::string_view text) {
    return parseNumber<std::uint64_t>(text);
}

void addCount(std::string& sum, std::string_view more) {
    sum = std::to_string(countIn(sum).value_or(0) + countIn(more).value_or(0));
}

void addOnce(std::vector<Note>& notes, const Note& note) {
    constexpr std::size_t mostNotes = 200;
    if (notes.size() < mostNotes && std::ranges::find(notes, note) == notes.end())
        notes.push_back(note);
}

/// A tally is a file and its count, or a count out of a number of records.
void addRemarks(Summary& whole, const RunFacts& share) {
    const auto isTally = [](const Note& note) { return note.has(NoteTag::Tally) && note.values.size() == 2; };
    const auto isOfRecords = [&](const Note& note) {
        return isTally(note) && countIn(note.values[0]) &&
               std::ranges::count(share.inputs, std::filesystem::path(note.values[0]), &RunFile::path) == 0;
    };
    const std::uint64_t before = whole.counts.records();
    const std::uint64_t own = share.summary.counts.records();
    for (const Note& note : share.summary.remarks) {
        const bool ofRecords = isOfRecords(note);
        const auto known = std::ranges::find_if(whole.remarks, [&](const Note& other) {
            return isTally(note) && isTally(other) && other.pattern == note.pattern &&
                   (ofRecords || other.values[0] == note.values[0]);
        });
        if (known == whole.remarks.end()) {
            Note first = note;
            if (ofRecords && countIn(note.values[1]) == own)
                first.values[1] = std::to_string(before + own);
            addOnce(whole.remarks, first);
            continue;
        }
        if (ofRecords)
            addCount(known->values[0], note.values[0]);
        addCount(known->values[1], note.values[1]);
    }
    // A share without a weak key has no remark on that, and its records still count.
    for (Note& note : whole.remarks)
        if (isOfRecords(note) && countIn(note.values[1]) == before &&
            std::ranges::count(share.summary.remarks, note.pattern, &Note::pattern) == 0)
            note.values[1] = std::to_string(before + own);
}

void addDevice(std::vector<DeviceShare>& devices, const DeviceShare& device) {
    const auto known = std::ranges::find_if(devices, [&](const DeviceShare& other) {
        return other.id == device.id && other.name == device.name &&
               (other.state == device.state || std::max(other.state, device.state) < DeviceState::Failed);
    });
    if (known == devices.end())
        return devices.push_back(device);
    if (known->records < device.records) {
        known->state = device.state;
        known->variant = device.variant;
    }
    known->records += device.records;
    known->agreement += device.agreement;
}

std::uint64_t recordsBy(const std::vector<Milestone>& timeline, double seconds) {
    const auto next = std::ranges::find_if(timeline, [&](const Milestone& point) { return point.seconds > seconds; });
    if (next == timeline.begin())
        return 0;
    const Milestone& last = *(next - 1);
    if (next == timeline.end() || next->records < last.records)
        return last.records;
    const double part = (seconds - last.seconds) / (next->seconds - last.seconds);
    return last.records + static_cast<std::uint64_t>(part * static_cast<double>(next->records - last.records));
}

} // namespace

void addShare(Summary& whole, const RunFacts& share) {
    const Summary& part = share.summary;
    addRemarks(whole, share);
    std::vector<Milestone> timeline = part.seconds >= whole.seconds ? part.timeline : whole.timeline;
    for (Milestone& point : timeline)
        point.records = recordsBy(whole.timeline, point.seconds) + recordsBy(part.timeline, point.seconds);
    whole.timeline = std::move(timeline);
    whole.seconds = std::max(whole.seconds, part.seconds);
    whole.counts += part.counts;
    whole.agreement += part.agreement;
    // Each share accounts for the files of the others too.
    whole.inputBytes = whole.totalBytes ? std::min(whole.inputBytes, part.inputBytes) : part.inputBytes;
    whole.totalBytes = part.totalBytes;
    whole.wrongAnswer = whole.wrongAnswer || part.wrongAnswer;
    whole.interrupted = whole.interrupted || part.interrupted;
    whole.passedOver.files += part.passedOver.files;
    whole.passedOver.lines += part.passedOver.lines;
    whole.passedOver.excluded = std::max(whole.passedOver.excluded, part.passedOver.excluded);
    for (const DeviceShare& device : part.devices)
        addDevice(whole.devices, device);
    for (const auto& [algorithm, count] : part.skippedAlgorithms)
        whole.skippedAlgorithms[algorithm] += count;
    whole.byKey.insert(whole.byKey.end(), part.byKey.begin(), part.byKey.end());
    for (const auto notes : {&Summary::inputFailures, &Summary::inputWarnings})
        for (const Note& note : part.*notes)
            addOnce(whole.*notes, note);
    for (const Note& warning : part.warnings)
        addOnce(whole.warnings, warning);
}

void closeShares(Summary& whole) {
    std::erase_if(whole.remarks, [](const Note& note) { return note.has(NoteTag::ShareOnly); });
    std::map<std::string, decltype(KeyCounts::byVerdict)> byKey;
    for (const auto& [key, counts] : whole.byKey)
        std::ranges::transform(byKey[key], counts, byKey[key].begin(), std::plus());
    whole.byKey.clear();
    for (const auto& [key, counts] : byKey)
        whole.byKey.push_back({key, counts});
    std::ranges::stable_sort(whole.byKey, std::greater(), &KeyCounts::records);
    whole.byKey.resize(std::min(whole.byKey.size(), Summary::maxKeys));
}

} // namespace sigmill
