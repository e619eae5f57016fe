#include "cli/output_arguments.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace sigmill::cli {
namespace {

std::optional<RowFormat> parseRowFormat(std::string_view text) {
    if (text == "csv")
        return RowFormat::Csv;
    return text == "jsonl" ? std::optional(RowFormat::JsonLines) : std::nullopt;
}

bool promisesOtherThanCsv(const std::filesystem::path& path) {
    constexpr std::array others{".json", ".jsonl", ".ndjson", ".tsv", ".xls", ".xlsx", ".ods", ".parquet", ".xml",
                                ".html", ".yaml",  ".gz",     ".zst", ".xz",  ".bz2",  ".zip", ".sigpack"};
    std::string extension = path.extension();
    for (char& letter : extension)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return path.extension() != ".jsonl" && std::ranges::find(others, extension) != others.end();
}

} // namespace

void OutputArguments::declare(Arguments& arguments) {
    const std::string fields = fmt::format("{}", fmt::join(fieldNames, ", "));
    const auto addVerdict = [this](Verdict verdict) { rows.only.set(static_cast<std::size_t>(verdict)); };
    const auto addField = [this](Field field) {
        if (std::ranges::count(rows.fields, field) == 0)
            rows.fields.push_back(field);
    };
    arguments.path("--out", "FILE", out, "Write a row for each record; - for standard output");
    arguments.parsed("--out-format", "F", "csv or jsonl", rows.format, parseRowFormat,
                     "csv or jsonl (default: jsonl for a .jsonl file, else csv)");
    arguments.list("--only", "VERDICT,...", "valid, invalid, error or skipped", parseVerdict, addVerdict,
                   "Limit --out to some of valid, invalid, error and skipped");
    arguments.list("--fields", "F,...", "one of " + fields, parseField, addField, "Add columns to --out: " + fields);
    arguments.path("--report", "FILE.html", report, "Write a self-contained report");
    arguments.path("--save", "FILE.sigrun", save, "Save the run, to open it in the window");
    arguments.flag("--json", json, "Print the summary as one JSON object");
    arguments.flag("-q,--quiet", quiet, "Print no summary and no progress, only warnings and errors");
}

void OutputArguments::check(const Context& context) const {
    for (const auto& [option, given] : {std::pair{"--only", rows.only.any()},
                                        {"--fields", !rows.fields.empty()},
                                        {"--out-format", rows.format.has_value()}})
        if (given && out.empty())
            throw UsageError(
                Note("%1 changes what --out writes. Add --out FILE, or --out - for standard output.", option));
    const auto resolved = [](const std::filesystem::path& path) {
        std::error_code unresolved; // As for a pipe behind /dev/stdout.
        const std::filesystem::path real = weakly_canonical(absolute(path), unresolved);
        return unresolved ? path : real;
    };
    if (!out.empty() && !report.empty() && resolved(out) == resolved(report))
        throw UsageError(Note("--out and --report name the same file."));
    if (!save.empty() && (resolved(save) == resolved(out.empty() ? "-" : out) ||
                          resolved(save) == resolved(report.empty() ? "-" : report)))
        throw UsageError(Note("--save needs a file of its own."));
    if (!rows.format && promisesOtherThanCsv(out))
        context.warn(Note("%1 will hold plain CSV, whatever its name says. --out-format jsonl writes JSON Lines, and "
                          "--out - can be piped into a compressor.",
                          out.string()));
}

RowOptions OutputArguments::rowOptions() const {
    return {rows.only.any() ? rows.only : allVerdicts, rows.format, rows.fields};
}

std::ostream& OutputArguments::summaryStream(const Context& context) const {
    return out == "-" || report == "-" ? context.err : context.out;
}

} // namespace sigmill::cli
