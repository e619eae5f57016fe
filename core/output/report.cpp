#include "output/report.h"

#include "base/display.h"
#include "output/report_chart.h"
#include "output/summary_words.h"

#include <fmt/core.h>

namespace sigmill {
namespace {

constexpr std::string_view reportHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sigmill report</title>
<style>
:root { color-scheme: light dark; --line: #8884; --good: #1a7f37; --bad: #cf222e; --accent: #2f6fde }
@media (prefers-color-scheme: dark) { :root { --good: #56d364; --bad: #ff7b72; --accent: #6ca4ff } }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 64em; margin: 2em auto; padding: 0 1em }
h2 { margin: 1.8em 0 .4em; font-size: 1.2em }
.counts { display: flex; flex-wrap: wrap; gap: 1em }
.counts div { flex: 1; border: 1px solid var(--line); border-radius: 8px; padding: .6em 1em }
.counts b { display: block; font-size: 1.9em }
.counts small { display: block }
.good { color: var(--good) } .bad { color: var(--bad) }
table { border-collapse: collapse; width: 100%; font-size: .92em }
th, td { text-align: left; vertical-align: top; padding: .3em .6em; border-bottom: 1px solid var(--line) }
td { overflow-wrap: anywhere } .number { text-align: right } .number, .word { white-space: nowrap }
.hash { font-family: monospace }
svg text { fill: currentColor; font-size: 12px } .grid { stroke: var(--line) }
.rate { stroke: var(--accent); stroke-width: 2; fill: var(--accent); fill-opacity: .15 }
footer { margin-top: 3em; opacity: .7 }
</style></head><body>
<h1>Sigmill report</h1>
)";

std::string htmlText(std::string_view text) {
    std::string escaped;
    for (const char character : printable(text))
        if (std::string_view("<>&\"'").find(character) == std::string_view::npos)
            escaped += character;
        else
            escaped += fmt::format("&#{};", static_cast<int>(character));
    return escaped;
}

struct HtmlColumn {
    std::string_view title;
    std::string_view style;
};

/// A table under a heading, or nothing if there are no items. `cells` gives an item's texts, which are escaped here.
template <typename Item, typename Cells>
std::string htmlTable(std::string_view heading, const std::vector<HtmlColumn>& columns, const std::vector<Item>& items,
                      Cells cells) {
    if (items.empty())
        return {};
    std::string html = fmt::format("<h2>{}</h2>\n<table><tr>", heading);
    for (const HtmlColumn& column : columns)
        html += fmt::format(R"(<th class="{}">{}</th>)", column.style, column.title);
    for (const Item& item : items) {
        html += "</tr>\n<tr>";
        const std::vector<std::string> texts = cells(item);
        for (std::size_t index = 0; index < columns.size(); ++index)
            html += fmt::format(R"(<td class="{}">{}</td>)", columns[index].style, htmlText(texts[index]));
    }
    return html + "</tr></table>\n";
}

std::string htmlNotes(const std::vector<Note>& notes, std::string_view style) {
    std::string html;
    for (const Note& note : notes)
        html += fmt::format("<p class=\"{}\">{}</p>\n", style, htmlText(note.english()));
    return html;
}

std::string htmlCounts(const Counts& counts) {
    std::string html = R"(<div class="counts">)";
    for (const Verdict verdict : everyVerdict) {
        const bool plain = counts.of(verdict) == 0 || verdict == Verdict::Skipped;
        const std::string_view style = verdict == Verdict::Valid ? "good" : "bad";
        html += fmt::format(R"(<div><b class="{}">{}</b> {} <small>{}</small></div>)", plain ? "" : style,
                            groupedDigits(counts.of(verdict)), name(verdict), reasonsText(counts, verdict));
    }
    return html + "</div>\n";
}

std::string htmlDevices(const std::vector<DeviceShare>& devices) {
    const std::vector<HtmlColumn> columns{{"Device", "word"},         {"Name"},
                                          {"Variant", "word"},        {"State", "word"},
                                          {"Records", "number"},      {"Confirmed", "number"},
                                          {"Disagreements", "number"}};
    return htmlTable("Devices", columns, devices, [](const DeviceShare& device) {
        return std::vector{device.id,
                           device.name,
                           device.variant,
                           std::string(name(device.state)),
                           groupedDigits(device.records),
                           groupedDigits(device.agreement.confirmed()),
                           groupedDigits(device.agreement.disagreements())};
    });
}

std::string htmlFailures(const Summary& summary) {
    const std::vector<HtmlColumn> columns{{"Source"},          {"Line", "number"}, {"Id"},    {"Key"},
                                          {"Verdict", "word"}, {"Reason", "word"}, {"Detail"}};
    std::string html = htmlTable("Failures", columns, summary.failures, [](const Row& row) {
        return std::vector{row.source,
                           std::to_string(row.line),
                           row.id,
                           row.key,
                           std::string(name(row.verdict())),
                           std::string(name(row.reason)),
                           row.detail.english()};
    });
    const std::uint64_t failures = summary.counts.of(Verdict::Invalid) + summary.counts.of(Verdict::Error);
    if (failures > summary.failures.size())
        html += fmt::format("<p>Not listed: {}.</p>\n", countText(failures - summary.failures.size(), "more failure"));
    return html;
}

std::string htmlKeys(const std::vector<KeyCounts>& keys) {
    std::vector<HtmlColumn> columns{{"Key"}};
    for (const std::string_view title : {"Valid", "Invalid", "Error", "Skipped"})
        columns.push_back({title, "number"});
    return htmlTable("Busiest keys", columns, keys, [](const KeyCounts& key) {
        std::vector cells{key.key};
        for (const std::uint64_t count : key.byVerdict)
            cells.push_back(groupedDigits(count));
        return cells;
    });
}

std::string htmlFiles(std::string_view heading, const std::vector<ReportedFile>& files) {
    return htmlTable(heading, {{"File"}, {"Bytes", "number"}, {"SHA-256", "hash"}}, files,
                     [](const ReportedFile& file) {
                         return std::vector{file.path.string(), groupedDigits(file.bytes), file.sha256};
                     });
}

} // namespace

std::vector<ReportedFile> reportedFiles(const FileDigests& digests) {
    std::vector<ReportedFile> files;
    for (const auto& [path, digest] : digests.all())
        files.push_back({path, digest.sha256, digest.bytes});
    return files;
}

std::string htmlReport(const Summary& summary, const std::vector<ReportedFile>& inputs,
                       const std::vector<ReportedFile>& keys) {
    std::string html(reportHead);
    html += fmt::format("<p>{}</p>\n", headline(summary));
    html += htmlCounts(summary.counts);
    html += fmt::format("<p class=\"{}\">{}</p>\n", summary.agreement.disagreements() > 0 ? "bad" : "",
                        crossCheckText(summary));
    html += htmlNotes(summary.inputFailures, "bad") + htmlNotes(summary.warnings, "bad");
    html += htmlNotes(summary.inputWarnings, "bad") + htmlNotes(uncheckedNotes(summary), "");
    html += htmlNotes(summary.remarks, "");
    html += htmlDevices(summary.devices);
    html += "<h2>Throughput</h2>\n" + throughputChart(summary.timeline) + '\n';
    html += htmlFiles("Inputs", inputs) + htmlFiles("Key files", keys);
    html += htmlKeys(summary.byKey) + htmlFailures(summary);
    return html + "<footer>Sigmill " SIGMILL_VERSION ". A valid signature is right under its key; that says nothing of "
                  "trust, expiry or revocation.</footer>\n</body></html>\n";
}

} // namespace sigmill
