#include "run/remedies.h"

#include "run/options.h"
#include "system/paths.h"

#include <map>
#include <sstream>

namespace sigmill {
namespace {

/// From options such as "--scheme pss --hash sha1". A saved run may be anybody's, and so may hold any text.
AlgorithmChoice advisedAlgorithm(const std::string& typed) {
    RunSpec spec;
    std::istringstream words(typed);
    try {
        for (std::string option, value; words >> option >> value && option.starts_with("--");)
            setOption(spec, option.substr(2), value);
    } catch (const UsageError&) {
        return {};
    }
    // Anyone can forge raw RSA, so it is never a click away.
    return spec.reading.algorithm.scheme == Scheme::Raw ? AlgorithmChoice() : spec.reading.algorithm;
}

/// Brackets make a letter stand for itself on every system. A backslash does not on Windows, where no name has one.
std::string globOfOneFile(const std::filesystem::path& path) {
    std::string glob;
    for (const char letter : textWithSlashes(path))
        glob += std::string_view("*?[").find(letter) != std::string_view::npos
                    ? std::string{'[', letter, ']'}
                    : std::string(letter == '\\' ? 2 : 1, letter);
    return glob;
}

} // namespace

void Remedies::heed(const Note& note) {
    mapColumns = mapColumns || note.has(NoteTag::MapColumns);
    readAsLog = readAsLog || note.has(NoteTag::ReadAsLog);
    nameOrigin = nameOrigin || note.has(NoteTag::NameOrigin);
}

Remedies remediesFor(const Summary& summary, const RunOptions& options) {
    const Counts& counts = summary.counts;
    const bool ownKeys = counts.selfKeyed > 0 && !hasOption(options, "keys-from-input");
    Remedies remedies{.addKeys = counts.of(Reason::UnknownKey) > 0 || ownKeys,
                      .padSignatures = counts.of(Reason::LeadingZero) > 0,
                      .keysFromInput = ownKeys && counts.of(Verdict::Valid) > 0};
    const std::uint64_t untimely =
        hasOption(options, "at") ? 0 : counts.of(Reason::Expired) + counts.of(Reason::NotYetValid);
    remedies.signaturesOnly =
        untimely + counts.of(Reason::Revoked) + counts.of(Reason::BadPath) + counts.of(Reason::BrokenChain) > 0 &&
        !hasOption(options, "signatures-only");
    for (const Note& failure : summary.inputFailures)
        remedies.heed(failure);
    std::map<std::string, std::size_t> advised;
    for (const Row& row : summary.failures) {
        remedies.heed(row.detail);
        if (row.detail.has(NoteTag::UseOptions) && !row.detail.values.empty())
            ++advised[row.detail.values.back()];
        if (row.detail.has(NoteTag::UncoveredFile) && counts.records() > summary.passedOver.files)
            remedies.exclude.push_back(globOfOneFile(row.source));
    }
    // An option binds every record, so it is no remedy for a few among many valid ones.
    if (!advised.empty() && counts.of(Verdict::Invalid) > counts.of(Verdict::Valid))
        remedies.algorithm = advisedAlgorithm(
            std::ranges::max_element(advised, {}, [](const auto& entry) { return entry.second; })->first);
    return remedies;
}

} // namespace sigmill
