#include "output/conclusion.h"

#include <algorithm>

namespace sigmill {
namespace {

struct Clause {
    std::uint64_t count;
    const char* one;
    const char* many;
};

/// What became of the records that are not valid, the largest group first.
std::string clausesOn(const Counts& counts, const Wording& wording) {
    const auto of = [&](Reason reason) { return counts.byReason[static_cast<std::size_t>(reason)]; };
    const std::uint64_t untimely = of(Reason::Expired) + of(Reason::NotYetValid);
    std::array clauses{
        Clause{counts.of(Verdict::Invalid) - untimely, PHRASE("core", "%1 is invalid"),
               PHRASE("core", "%1 are invalid")},
        Clause{untimely, PHRASE("core", "%1 is outside its period"), PHRASE("core", "%1 are outside their period")},
        Clause{of(Reason::UnknownKey), PHRASE("core", "%1 names a key that you have not loaded"),
               PHRASE("core", "%1 name keys that you have not loaded")},
        Clause{counts.of(Verdict::Error) - of(Reason::UnknownKey), PHRASE("core", "%1 cannot be checked"),
               PHRASE("core", "%1 of them cannot be checked")},
        Clause{counts.of(Verdict::Skipped), PHRASE("core", "%1 was skipped"), PHRASE("core", "%1 were skipped")}};
    std::ranges::stable_sort(clauses, std::greater(), &Clause::count);
    std::string text;
    for (const auto& [count, one, many] : clauses)
        if (count > 0)
            text += (text.empty() ? "" : ", ") + wording.phrase(Note(count == 1 ? one : many, wording.number(count)));
    return text;
}

Note verdictsSentence(const Summary& summary, const Wording& wording) {
    const std::uint64_t valid = summary.counts.of(Verdict::Valid);
    const std::string total = wording.number(summary.counts.records());
    const std::string clauses = clausesOn(summary.counts, wording);
    if (summary.interrupted || !summary.inputFailures.empty())
        return clauses.empty()
                   ? Note(PHRASE("core", "Valid so far: %1."), total)
                   : Note(PHRASE("core", "Valid so far: %1 of %2; %3."), wording.number(valid), total, clauses);
    if (summary.counts.records() == 0)
        return Note(PHRASE("core", "The input holds no signatures."));
    if (clauses.empty())
        return valid == 1 ? Note(PHRASE("core", "The signature is valid."))
                          : Note(PHRASE("core", "All %1 signatures are valid."), total);
    if (valid == 0)
        return Note(PHRASE("core", "None is valid: %1."), clauses);
    return Note(valid == 1 ? PHRASE("core", "%1 of %2 signatures is valid: %3.")
                           : PHRASE("core", "%1 of %2 signatures are valid: %3."),
                wording.number(valid), total, clauses);
}

} // namespace

bool allIsWell(const Summary& summary) {
    return !summary.interrupted && !summary.wrongAnswer && summary.inputFailures.empty() &&
           summary.counts.records() > 0 && summary.counts.of(Verdict::Valid) == summary.counts.records();
}

std::string conclusion(const Summary& summary, const Wording& wording) {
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
        say(Note(PHRASE("core", "Incomplete: part of the input cannot be read.")));
    say(verdictsSentence(summary, wording));
    if (summary.counts.selfKeyed > 0 && summary.counts.of(Verdict::Valid) > 0)
        say(Note(PHRASE("core", "Keys came from the input itself, so this does not show who signed.")));
    return text;
}

} // namespace sigmill
