#include "cli/summary_text.h"

#include "base/display.h"
#include "output/summary_words.h"
#include "run/remedies.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace sigmill::cli {
namespace {

std::string verdictLines(const Counts& counts) {
    const std::size_t width = groupedDigits(counts.records()).size();
    std::string lines;
    for (const Verdict verdict : everyVerdict) {
        if (counts.of(verdict) == 0 && verdict != Verdict::Valid && verdict != Verdict::Invalid)
            continue;
        const std::string reasons = reasonsText(counts, verdict);
        lines += fmt::format("  {:<8} {:>{}}{}\n", name(verdict), groupedDigits(counts.of(verdict)), width,
                             reasons.empty() ? "" : "  (" + reasons + ")");
    }
    return lines;
}

std::string deviceLines(const Summary& summary) {
    std::string lines;
    for (const DeviceShare& device : summary.devices) {
        const bool dropped = device.state == DeviceState::Failed || device.state == DeviceState::Wrong;
        if (device.records > 0 || dropped)
            lines += fmt::format("Decided by {}, {}: {}{}\n", printable(device.id), printable(device.name),
                                 groupedDigits(device.records), dropped ? ", then dropped" : "");
    }
    return lines + crossCheckText(summary) + '\n';
}

std::string failureLines(const Summary& summary) {
    constexpr std::size_t mostShown = 10;
    // A key is often unknown because the record that holds it has failed, so those errors come last.
    std::vector<Row> shown = summary.failures;
    std::stable_partition(shown.begin(), shown.end(), [](const Row& row) { return row.reason != Reason::UnknownKey; });
    shown.resize(std::min(shown.size(), mostShown));
    std::string lines;
    for (const Row& row : shown) {
        std::string place = row.line > 0 ? fmt::format("{}:{}", row.source, row.line) : row.source;
        if (!row.id.empty())
            place += fmt::format(" ({:.80})", printable(row.id));
        lines += printable(
            fmt::format("{}: {}, {}: {}", place, name(row.verdict()), name(row.reason), row.detail.english()));
        lines += '\n';
    }
    const Counts& counts = summary.counts;
    if (const auto more = counts.of(Verdict::Invalid) + counts.of(Verdict::Error) - shown.size(); more > 0)
        lines += fmt::format("... and {} more. --out FILE lists every record.\n", groupedDigits(more));
    return lines;
}

std::string adviceLines(const RunFacts& run) {
    const Remedies remedies = remediesFor(run.summary, run.options);
    std::string lines;
    if (run.summary.counts.of(Reason::Mismatch) > 0 && !hasOption(run.options, "explain"))
        lines += "--explain finds out why a signature does not match.\n";
    if (!remedies.exclude.empty())
        lines += "--exclude GLOB leaves out files that need no signature.\n";
    if (remedies.signaturesOnly)
        lines +=
            "--signatures-only judges signatures alone, without periods, revocation or the rules of paths and zones.\n";
    if (remedies.keysFromInput)
        lines += "Load the signers' keys with --keys, or pass --keys-from-input to let those of the input count.\n";
    return lines;
}

std::string summaryText(const RunResult& result) {
    const Summary& summary = result.summary();
    std::string text = headline(summary) + sharesText(result.facts.shares) + '\n' + verdictLines(summary.counts) +
                       deviceLines(summary);
    for (const std::vector<Note>& notes : {uncheckedNotes(summary), summary.remarks})
        for (const Note& note : notes)
            text += printable(note.english()) + '\n';
    if (!summary.failures.empty())
        text += '\n' + failureLines(summary);
    return text + adviceLines(result.facts) + '\n' + result.conclusion.sentence + '\n';
}

} // namespace

void printResult(const RunResult& result, const Context& context, std::ostream& stream, bool json, bool quiet) {
    const Summary& summary = result.summary();
    // These come first, because the failures of records often follow from them.
    for (const Note& failure : summary.inputFailures)
        context.fail(failure);
    const bool isEmpty = summary.counts.records() == 0 && !summary.interrupted;
    if (json)
        stream << summaryJson(summary, result.conclusion) << std::flush;
    else if (isEmpty)
        std::ranges::for_each(summary.remarks, std::bind_front(&Context::warn, &context));
    else if (!quiet)
        stream << summaryText(result) << std::flush;
    if (isEmpty && summary.inputFailures.empty())
        context.fail(Note(hasOption(result.facts.options, "shard") ? "This share of the input has no records."
                                                                   : "The input has no records."));
}

} // namespace sigmill::cli
