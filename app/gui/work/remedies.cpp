#include "work/remedies.h"

#include <algorithm>
#include <map>

namespace sigmill::gui {
namespace {

bool advisesAlgorithm(Reason reason) {
    return reason == Reason::OtherHash || reason == Reason::OtherScheme || reason == Reason::SaltLength ||
           reason == Reason::Mgf1Hash;
}

/// From advice such as "Verify with --scheme pss --hash sha1, or ...", whose values are never users' text.
AlgorithmChoice advisedAlgorithm(const std::string& advice) {
    RunOptions options;
    for (const std::string option : {"scheme", "hash", "mgf1", "salt"})
        if (const std::size_t at = advice.find("--" + option + ' '); at != std::string::npos) {
            const std::size_t start = at + option.size() + 3;
            options.push_back({option, advice.substr(start, advice.find_first_of(" ,.", start) - start)});
        }
    const AlgorithmChoice algorithm = readOptionsOf(options).algorithm;
    // Anyone can forge raw RSA, so it is never a click away.
    return algorithm.scheme == Scheme::Raw ? AlgorithmChoice() : algorithm;
}

} // namespace

void Remedies::heed(const Note& note) {
    const auto mentions = [&](std::string_view words) { return note.pattern.find(words) != std::string::npos; };
    mapColumns = mapColumns || mentions("--column") || mentions("Say which is which");
    readAsLog = readAsLog || mentions("with --format log") || mentions("Use --format log");
    nameOrigin = nameOrigin || mentions("--origin");
}

Remedies remediesFor(const Summary& summary, const RecordList& records) {
    const Counts& counts = summary.counts;
    const auto has = [&](Reason reason) { return counts.byReason[static_cast<std::size_t>(reason)] > 0; };
    Remedies remedies{.addKeys = has(Reason::UnknownKey) || counts.selfKeyed > 0,
                      .padSignatures = has(Reason::LeadingZero)};
    for (const Note& failure : summary.inputFailures)
        remedies.heed(failure);

    constexpr std::size_t mostLookedAt = 25'000;
    constexpr std::size_t mostHeeded = 50;
    std::map<TextId, std::size_t> advised;
    for (std::size_t index = 0, heeded = 0; index < std::min(records.size(), mostLookedAt); ++index) {
        const ListedRecord& record = records[index];
        if (advisesAlgorithm(record.reason))
            ++advised[record.detail];
        else if (verdictOf(record.reason) == Verdict::Error && heeded++ < mostHeeded)
            remedies.heed(unpackedNote(records.text(record.detail)));
    }
    // An option binds every record, so it is no remedy for a few among many valid ones.
    if (!advised.empty() && counts.of(Verdict::Invalid) > counts.of(Verdict::Valid)) {
        const auto commonest = std::ranges::max_element(advised, {}, [](const auto& entry) { return entry.second; });
        remedies.algorithm = advisedAlgorithm(unpackedNote(records.text(commonest->first)).english());
    }
    return remedies;
}

} // namespace sigmill::gui
