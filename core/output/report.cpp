#include "output/report.h"

#include "base/display.h"
#include "output/conclusion.h"
#include "output/report_chart.h"
#include "output/summary_words.h"

#include <fmt/format.h>

#include <algorithm>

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
h3 { margin: 1.2em 0 .2em; font-size: 1em } summary { margin: .4em 0; opacity: .7 }
.conclusion { font-size: 1.35em; font-weight: 600 }
@media print { body { font-size: 9pt; margin: 0 } tr, svg { break-inside: avoid } h2, h3 { break-after: avoid } }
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

using HtmlRows = std::vector<std::vector<std::string>>;

std::string htmlRows(const std::vector<HtmlColumn>& columns, std::span<const std::vector<std::string>> rows) {
    std::string html = "<table><tr>";
    for (const HtmlColumn& column : columns)
        html += fmt::format(R"(<th class="{}">{}</th>)", column.style, column.title);
    for (const std::vector<std::string>& texts : rows) {
        html += "</tr>\n<tr>";
        for (std::size_t index = 0; index < columns.size(); ++index)
            html += fmt::format(R"(<td class="{}">{}</td>)", columns[index].style, htmlText(texts[index]));
    }
    return html + "</tr></table>\n";
}

/// The texts are escaped here. Rows past the first few are folded away, so that the page prints short.
std::string htmlFolded(const std::vector<HtmlColumn>& columns, const HtmlRows& rows, std::size_t unfolded) {
    unfolded = std::min(unfolded, rows.size());
    std::string html = rows.empty() ? "" : htmlRows(columns, std::span(rows).first(unfolded));
    if (rows.size() > unfolded)
        html += fmt::format("<details><summary>{} more</summary>{}</details>\n", groupedDigits(rows.size() - unfolded),
                            htmlRows(columns, std::span(rows).subspan(unfolded)));
    return html;
}

/// A table under a heading, or nothing if there are no items. `cells` gives an item's texts.
template <typename Item, typename Cells>
std::string htmlTable(std::string_view heading, const std::vector<HtmlColumn>& columns, const std::vector<Item>& items,
                      Cells cells) {
    HtmlRows rows;
    std::ranges::transform(items, std::back_inserter(rows), cells);
    return items.empty() ? "" : fmt::format("<h2>{}</h2>\n", heading) + htmlFolded(columns, rows, 20);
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

/// One group for each reason, the largest first.
std::string htmlFailures(const Counts& counts, const std::vector<Row>& failures) {
    std::vector<std::pair<std::uint64_t, Reason>> groups;
    for (const ReasonFacts& facts : reasonTable)
        if (const std::uint64_t count = counts.of(facts.reason);
            count > 0 && (facts.verdict == Verdict::Invalid || facts.verdict == Verdict::Error))
            groups.emplace_back(count, facts.reason);
    std::ranges::sort(groups, std::greater());
    std::string html = groups.empty() ? "" : "<h2>Failures</h2>\n";
    for (const auto& [count, reason] : groups) {
        HtmlRows rows;
        for (const Row& row : failures)
            if (row.reason == reason)
                rows.push_back({row.source, std::to_string(row.line), row.id, row.key, row.detail.english()});
        html += fmt::format("<h3>{}: {}, {}</h3>\n", countText(count, "record"), name(verdictOf(reason)), name(reason));
        html += htmlFolded({{"Source"}, {"Line", "number"}, {"Id"}, {"Key"}, {"Detail"}}, rows, 5);
        if (count > rows.size())
            html += fmt::format("<p>Not listed: {}.</p>\n", countText(count - rows.size(), "more failure"));
    }
    return html;
}

std::string htmlKeyCounts(const std::vector<KeyCounts>& keys) {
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

std::string htmlKeys(const RunFacts& run) {
    std::string html = htmlTable("Loaded keys", {{"Key"}, {"Kind", "word"}, {"Fingerprint (SHA-256)", "hash"}},
                                 run.keys, [](const RunKey& key) {
                                     return std::vector{key.name, key.kind, key.fingerprint};
                                 });
    if (run.keyCount > run.keys.size())
        html += fmt::format("<p>Not listed: {}.</p>\n", countText(run.keyCount - run.keys.size(), "more key"));
    return html;
}

std::string htmlFiles(std::string_view heading, const std::vector<RunFile>& files) {
    return htmlTable(heading, {{"File"}, {"Bytes", "number"}, {"SHA-256", "hash"}}, files, [](const RunFile& file) {
        return std::vector{file.path.string(), groupedDigits(file.bytes),
                           file.sha256.empty() ? "not taken" : file.sha256};
    });
}

std::string htmlCircumstances(const RunFacts& run) {
    const std::string options = optionsText(run.options);
    std::string html = "<h2>The run</h2>\n<table>";
    for (const auto& [title, text] :
         {std::pair{"Started", run.date},
          {"Machine", fmt::format("{}, {}, {}", run.host, run.processor, run.system)},
          {"Versions", fmt::format("Sigmill {}, {}", run.version, run.openSslVersion)},
          {"Options", options.empty() ? "the defaults" : options},
          {"Keys",
           run.keyPaths.empty() && run.keyCount == 0 ? "the input's own" : countText(run.keyCount, "loaded key")}})
        html += fmt::format("<tr><th>{}</th><td>{}</td></tr>\n", title, htmlText(text));
    return html + "</table>\n";
}

} // namespace

std::string reportOf(const RunFacts& run, const RecordList* list) {
    const Summary& summary = run.summary;
    std::string html(reportHead);
    const Conclusion conclusion = conclude(summary, run.options);
    html += fmt::format("<p class=\"conclusion {}\">{}</p>\n", conclusion.ok() ? "good" : "bad",
                        htmlText(conclusion.sentence));
    html += fmt::format("<p>{}{}</p>\n", headline(summary), sharesText(run.shares));
    html += htmlCounts(summary.counts);
    html += fmt::format("<p class=\"{}\">{}</p>\n", summary.agreement.disagreements() > 0 ? "bad" : "",
                        crossCheckText(summary));
    html += htmlNotes(summary.inputFailures, "bad") + htmlNotes(summary.warnings, "bad");
    html += htmlNotes(summary.inputWarnings, "bad") + htmlNotes(uncheckedNotes(summary), "");
    html += htmlNotes(summary.remarks, "");
    html += htmlCircumstances(run) + htmlFiles("Inputs", run.inputs) + htmlFiles("Key files", run.keyFiles);
    html += htmlKeys(run) + htmlFailures(summary.counts, list != nullptr ? list->examples() : summary.failures);
    html += htmlKeyCounts(summary.byKey) + htmlDevices(summary.devices);
    html += "<h2>Throughput</h2>\n" + throughputChart(summary.timeline) + '\n';
    return html + "<footer>Sigmill " SIGMILL_VERSION "</footer>\n</body></html>\n";
}

} // namespace sigmill
