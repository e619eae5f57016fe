#include "output/conclusion.h"

#include <algorithm>

namespace sigmill {
namespace {

ExitStatus statusOf(const Summary& summary, const RunOptions& options) {
    const Counts& counts = summary.counts;
    if (summary.interrupted)
        return ExitStatus::Interrupted;
    if (summary.wrongAnswer)
        return ExitStatus::WrongAnswer;
    if (counts.records() == 0 || !summary.inputFailures.empty())
        return ExitStatus::Trouble;
    const std::uint64_t valid = counts.of(Verdict::Valid);
    const std::uint64_t forgiven = hasOption(options, "ignore-skipped") ? counts.of(Verdict::Skipped) : 0;
    const bool keysCount = counts.selfKeyed == 0 || hasOption(options, "keys-from-input");
    return valid > 0 && valid + forgiven == counts.records() && keysCount && summary.passedOver.files == 0
               ? ExitStatus::Success
               : ExitStatus::NotAllValid;
}

struct Clause {
    std::uint64_t count;
    const char* one;
    const char* many;
};

/// What became of the records that are not valid, the largest group first.
std::string clausesOn(const Counts& counts, const Wording& wording) {
    const std::uint64_t untimely = counts.of(Reason::Expired) + counts.of(Reason::NotYetValid);
    const std::uint64_t revoked = counts.of(Reason::Revoked);
    const std::uint64_t keyless = counts.of(Reason::UnknownKey);
    std::array clauses{
        Clause{counts.of(Verdict::Invalid) - untimely - revoked, PHRASE("core", "%1 is invalid"),
               PHRASE("core", "%1 are invalid")},
        Clause{revoked, PHRASE("core", "%1 is revoked"), PHRASE("core", "%1 are revoked")},
        Clause{untimely, PHRASE("core", "%1 is outside its period"), PHRASE("core", "%1 are outside their period")},
        Clause{counts.of(Reason::Unsigned), PHRASE("core", "%1 is not signed"), PHRASE("core", "%1 are not signed")},
        Clause{keyless, PHRASE("core", "%1 names a key that you have not loaded"),
               PHRASE("core", "%1 name keys that you have not loaded")},
        Clause{counts.of(Verdict::Error) - keyless - counts.of(Reason::Unsigned),
               PHRASE("core", "%1 cannot be checked"), PHRASE("core", "%1 of them cannot be checked")},
        Clause{counts.of(Verdict::Skipped), PHRASE("core", "%1 was skipped"), PHRASE("core", "%1 were skipped")}};
    std::ranges::stable_sort(clauses, std::greater(), &Clause::count);
    std::string text;
    for (const auto& [count, one, many] : clauses)
        if (count > 0)
            text += (text.empty() ? "" : ", ") + wording.phrase(Note(count == 1 ? one : many, wording.number(count)));
    return text;
}

/// For a run that was read to its end and whose records are all valid.
Note sentenceOnSigners(const Counts& counts, bool isWhole, const std::string& total) {
    if (counts.selfKeyed > 0)
        return counts.records() == 1
                   ? Note(PHRASE("core",
                                 "The signature fits a key from the input itself, which does not show who signed."))
                   : Note(PHRASE("core", "%1 signatures fit keys from the input itself, which do not show who signed."),
                          total);
    if (counts.records() == 1)
        return Note(PHRASE("core", "The signature was made by your key."));
    return Note(isWhole ? PHRASE("core", "All %1 signatures were made by your keys.")
                        : PHRASE("core", "%1 signatures were made by your keys."),
                total);
}

Note sentenceOnVerdicts(const Summary& summary, bool isShare, const Wording& wording) {
    const Counts& counts = summary.counts;
    const std::string valid = wording.number(counts.of(Verdict::Valid));
    const std::string total = wording.number(counts.records());
    const std::string clauses = clausesOn(counts, wording);
    if (summary.interrupted || !summary.inputFailures.empty())
        return clauses.empty() ? Note(PHRASE("core", "Valid so far: %1."), total)
                               : Note(PHRASE("core", "Valid so far: %1 of %2; %3."), valid, total, clauses);
    if (counts.records() == 0)
        return Note(PHRASE("core", "The input holds no signatures."));
    if (clauses.empty() && summary.passedOver.files > 0)
        return Note(PHRASE("core", "Valid: %1, but nothing covers the files that were passed over."), total);
    if (clauses.empty())
        return sentenceOnSigners(counts, !isShare, total);
    if (counts.of(Verdict::Valid) == 0)
        return Note(PHRASE("core", "None is valid: %1."), clauses);
    const bool isOne = counts.of(Verdict::Valid) == 1;
    if (counts.selfKeyed > 0)
        return Note(isOne ? PHRASE("core", "%1 of %2 records fits a key from the input itself: %3.")
                          : PHRASE("core", "%1 of %2 records fit keys from the input itself: %3."),
                    valid, total, clauses);
    return Note(isOne ? PHRASE("core", "%1 of %2 records is valid: %3.")
                      : PHRASE("core", "%1 of %2 records are valid: %3."),
                valid, total, clauses);
}

std::string sentenceOn(const Summary& summary, const RunOptions& options, const Wording& wording) {
    std::string text;
    const auto say = [&](const Note& note) { text += (text.empty() ? "" : " ") + wording.phrase(note); };
    if (summary.wrongAnswer)
        say(Note(PHRASE("core", "A device gave a wrong answer, so do not rely on this run.")));
    if (summary.interrupted && summary.totalBytes > 0U)
        say(Note(PHRASE("core", "Stopped at %1% of the input, and the rest is not checked."),
                 std::min<std::uint64_t>(summary.inputBytes * 100 / *summary.totalBytes, 99)));
    else if (summary.interrupted)
        say(Note(PHRASE("core", "Stopped before the end, and the rest is not checked.")));
    else if (!summary.inputFailures.empty())
        say(Note(PHRASE("core", "Incomplete: part of the input was not checked.")));
    const auto share = std::ranges::find(options, "shard", &RunOption::name);
    // Nothing is vouched for after a wrong answer.
    if (!summary.wrongAnswer || summary.counts.of(Verdict::Valid) < summary.counts.records())
        say(sentenceOnVerdicts(summary, share != options.end(), wording));
    if (share == options.end())
        return text;
    const std::string_view which = share->value;
    return wording.phrase(Note(PHRASE("core", "In share %1 of %2: %3"), which.substr(0, which.find('/')),
                               which.substr(which.find('/') + 1), text));
}

} // namespace

Conclusion conclude(const Summary& summary, const RunOptions& options, const Wording& wording) {
    const ExitStatus status = statusOf(summary, options);
    const bool foundFault = summary.wrongAnswer || !summary.inputFailures.empty() ||
                            summary.counts.of(Verdict::Invalid) + summary.counts.of(Reason::Unsigned) > 0;
    using Colour = Conclusion::Colour;
    return {status,
            status == ExitStatus::Success ? Colour::Green
            : foundFault                  ? Colour::Red
                                          : Colour::Amber,
            sentenceOn(summary, options, wording)};
}

} // namespace sigmill
