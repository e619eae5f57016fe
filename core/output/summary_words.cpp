#include "output/summary_words.h"

#include "base/display.h"
#include "model/device.h"

#include <fmt/format.h>

namespace sigmill {

std::string countText(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", groupedDigits(count), noun, count == 1 ? "" : "s");
}

std::string headline(const Summary& summary) {
    std::string records = countText(summary.counts.records(), "record");
    if (summary.interrupted && summary.totalBytes > 0U)
        records += fmt::format(", {}% of the input,", summary.inputBytes * 100 / *summary.totalBytes);
    if (!summary.interrupted && !summary.inputFailures.empty())
        records += " of an incomplete input";
    return fmt::format("{} {} in {:.2f} s ({}).", summary.interrupted ? "Interrupted after" : "Checked", records,
                       summary.seconds, rateText(summary.perSecond()));
}

std::string sharesText(std::uint64_t shares) {
    return shares == 0 ? "" : fmt::format(" That time is of the slowest of {}.", countText(shares, "share"));
}

std::string reasonsText(const Counts& counts, Verdict verdict) {
    std::string text;
    for (std::size_t index = 1; index < reasonCount; ++index)
        if (const auto reason = static_cast<Reason>(index); counts.byReason[index] > 0 && verdictOf(reason) == verdict)
            text +=
                fmt::format("{}{} {}", text.empty() ? "" : ", ", groupedDigits(counts.byReason[index]), name(reason));
    return text;
}

std::string passedOverText(const PassedOver& passedOver) {
    const std::uint64_t files = passedOver.files;
    const std::uint64_t lines = passedOver.lines;
    if (files + lines == 0)
        return {};
    return fmt::format("{}{}{} {} passed over.", files > 0 ? countText(files, "file") : "",
                       files > 0 && lines > 0 ? " and " : "", lines > 0 ? countText(lines, "line") : "",
                       files + lines == 1 ? "was" : "were");
}

std::vector<Note> uncheckedNotes(const Summary& summary) {
    std::vector<Note> notes;
    std::string skipped;
    for (const auto& [algorithm, count] : summary.skippedAlgorithms)
        skipped += fmt::format("{}{} {}", skipped.empty() ? "" : ", ", groupedDigits(count), algorithm);
    if (!skipped.empty())
        notes.emplace_back("Skipped, by algorithm: %1.", skipped);
    if (const std::string passedOver = passedOverText(summary.passedOver); !passedOver.empty())
        notes.emplace_back("%1", passedOver);
    if (const std::uint64_t files = summary.passedOver.excluded; files > 0)
        notes.emplace_back(files == 1 ? "%1 was excluded." : "%1 were excluded.", countText(files, "file"));
    return notes;
}

std::string crossCheckText(const Summary& summary) {
    const Agreement& agreement = summary.agreement;
    std::uint64_t byOthers = 0;
    for (const DeviceShare& device : summary.devices)
        byOthers += engineKind(device.id) == EngineKind::OpenSsl ? 0 : device.records;
    if (agreement.disagreements() > 0)
        return fmt::format("Cross-check FAILED: OpenSSL contradicted {} and confirmed {}.",
                           countText(agreement.disagreements(), "verdict"), groupedDigits(agreement.confirmed()));
    if (byOthers == 0)
        return "Cross-check: nothing for OpenSSL to confirm.";
    return fmt::format("Cross-check: OpenSSL confirmed {} of {}{}.", groupedDigits(agreement.confirmed()),
                       countText(byOthers, "verdict"), agreement.confirmed() > 0 ? " and contradicted none" : "");
}

} // namespace sigmill
