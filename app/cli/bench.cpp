#include "base/display.h"
#include "bench/benchmark.h"
#include "cli/pool_arguments.h"
#include "cli/progress_bar.h"
#include "cli/run_arguments.h"
#include "system/atomic_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

namespace sigmill::cli {
namespace {

constexpr std::size_t largestBenchPool = 16 * fullPoolSize;

std::optional<Stage> parseStage(std::string_view text) {
    const auto* found = std::ranges::find(allStages, text, [](Stage stage) { return name(stage); });
    return found != allStages.end() ? std::optional(*found) : std::nullopt;
}

/// A list with commas, whose first value replaces the default in `target`.
template <typename Value, typename Parse>
void declareList(Arguments& arguments, const std::string& name, const std::string& placeholder,
                 const std::string& expected, std::vector<Value>& target, Parse parse, const std::string& help) {
    const auto take = [&target, parse, given = std::make_shared<std::vector<Value>>()](const std::string& text) {
        const std::optional<Value> value = parse(text);
        if (value && std::ranges::count(*given, *value) == 0)
            given->push_back(*value);
        target = *given;
        return value.has_value();
    };
    arguments.custom(name, placeholder, expected, take, help).commaSeparated();
}

template <typename... Cells>
std::string benchRow(std::string_view device, std::string_view work, const Cells&... cells) {
    return fmt::format("{:<9} {} {:>11} {:>11} {:>11}  {}\n", device, work, cells...);
}

template <typename... Cells>
std::string poolCells(const Cells&... cells) {
    return fmt::format("{:<9} {:>5} {:>9} {:<6} {:<6}", cells...);
}

/// The columns that say what was measured, and their headings.
std::string workCells(const BenchResult& result) {
    if (!result.input.empty())
        return fmt::format("{:>13}", groupedDigits(result.pool));
    return poolCells(name(result.keyType), result.bits, groupedDigits(result.keys), name(result.scheme),
                     name(result.stage));
}

std::string workHeadings(const BenchResult& result) {
    return result.input.empty() ? poolCells("Algorithm", "Bits", "Keys", "Scheme", "Stage")
                                : fmt::format("{:>13}", "Records");
}

std::string benchLines(const BenchResult& result) {
    const bool ok = result.status == BenchStatus::Ok;
    std::string remarks = printable(result.variant);
    if (ok && result.smallPool())
        remarks += " (small pool: " + groupedDigits(result.pool) + ")";
    std::string text =
        benchRow(result.device, workCells(result), ok ? rateText(result.perSecond) : std::string(name(result.status)),
                 ok ? rateText(result.min) : "", ok ? rateText(result.max) : "", remarks);
    if (!result.detail.empty())
        text += "          " + printable(result.detail.english()) + '\n';
    for (const BatchTiming& timing : result.batches)
        text += fmt::format("{:>22} a batch: {:>11} {:>8.3f} ms\n", groupedDigits(timing.batch),
                            rateText(timing.perSecond()), timing.seconds * 1000);
    return text;
}

/// It follows the table, since OpenSSL is often the last to be measured.
std::string speedUpLines(const BenchResults& results) {
    std::string text;
    for (const BenchResult& result : results.results)
        if (const auto baseline = openSslRateFor(result, results);
            baseline && result.status == BenchStatus::Ok && engineKind(result.device) != EngineKind::OpenSsl)
            text += benchRow(result.device, workCells(result), rateText(result.perSecond), rateText(*baseline),
                             fmt::format("{:.1f}", result.perSecond / *baseline), printable(result.variant));
    return text.empty() ? text
                        : '\n' +
                              benchRow("Device", workHeadings(results.results.front()), "Median", "OpenSSL", "Speed-up",
                                       "Variant") +
                              text;
}

std::string benchLegend(const BenchResults& results) {
    const BenchHost& host = results.host;
    std::string text = fmt::format("\nSigmill {} on {}, cores: {}, {}\n", host.version, printable(host.cpu), host.cores,
                                   printable(host.system));
    for (const BenchResult& result : results.results) {
        const std::string driver = result.driver.empty() ? "" : ", driver " + result.driver;
        const std::string line = fmt::format("{:<9} {}\n", result.device, printable(result.name + driver));
        if (text.find(line) == std::string::npos)
            text += line;
    }
    return text;
}

ExitStatus benchStatus(const std::vector<BenchResult>& results) {
    if (std::ranges::any_of(results, &BenchResult::wrongAnswer))
        return ExitStatus::WrongAnswer;
    const bool failed = std::ranges::count(results, BenchStatus::Failed, &BenchResult::status) > 0;
    return failed ? ExitStatus::Trouble : ExitStatus::Success;
}

void prepareOwnFiles(BenchPlan& plan, const Context& context) {
    RunSpec& files = plan.files;
    if (files.signatures.empty()) {
        if (!files.keys.empty() || !optionsOf(files).empty())
            throw UsageError(Note("--keys and --format are for your own files. Name the files to time."));
        return;
    }
    if (const BenchPlan usual; plan.keyTypes != usual.keyTypes || plan.bits != usual.bits ||
                               plan.keyCounts != usual.keyCounts || plan.schemes != usual.schemes ||
                               plan.poolSize != usual.poolSize || plan.timeBatches || plan.realistic ||
                               (plan.stages != usual.stages && plan.stages != std::vector{Stage::File}))
        throw UsageError(Note("--algorithm, --bits, --key-count, --scheme, --stage, --pool, --realistic and "
                              "--batches describe test signatures. Leave them out to time your own files."));
    files.prepare(context.stop);
    warnOfPassedOverKeys(files, context);
}

} // namespace

ExitStatus benchCommand(Arguments& arguments, const Context& context) {
    BenchPlan plan;
    std::string machine = thisHost().name;
    bool json = false;
    std::filesystem::path out;
    const auto bits = [](std::string_view text) { return parseNumber(text, RsaKey::minBits, RsaKey::maxBits); };
    arguments.path("PATH", "", plan.files.signatures, "Your own files or folders to time, in place of test signatures");
    declareRunOptions(arguments, plan.files, [](const OptionRow& row) {
        return row.name == "keys" || row.name == "format" || row.name == "signatures-only" || row.name == "exclude";
    });
    arguments.text("--device", "ID", plan.devices, "A device to measure (default: all). Repeatable");
    declareList(arguments, "--algorithm", "A,...", "rsa, p256, p384 or ed25519", plan.keyTypes, parseKeyType,
                "rsa (default), p256, p384 or ed25519");
    declareList(arguments, "--bits", "B,...", "a key size from 512 to 16384", plan.bits, bits,
                "RSA's key sizes (default: 2048)");
    declareList(arguments, "--key-count", "K,...", "a number from 1, or each", plan.keyCounts, parseKeyCount,
                "Keys in use (default: 16), or each for a new key with every signature");
    declareList(arguments, "--scheme", "S,...", "pkcs1, pss, raw or fdh", plan.schemes, parseRsaScheme,
                "RSA's schemes: pkcs1 (default), pss, raw or fdh");
    declareList(arguments, "--stage", "S,...", "kernel, memory or file", plan.stages, parseStage,
                "kernel, memory or file (default: all three)");
    arguments.text("--variant", "V", plan.variants, "Force a kernel variant, or all in turn. Repeatable")
        .commaSeparated();
    arguments.number("--seconds", "T", plan.seconds, 0.01, 600.0, "Time for each result's repeats (default: 2)");
    arguments.number<std::size_t>("--pool", "N", plan.poolSize, 100, largestBenchPool,
                                  "Distinct signatures (default: 1048576)");
    arguments.flag("--realistic", plan.realistic, "Tokens of the size that real ones have");
    arguments.text("--machine", "NAME", machine, "This machine's name in the results (default: its host name)");
    arguments.flag("--batches", plan.timeBatches, "Also time single batches of rising size");
    arguments.flag("--json", json, "Print one JSON object");
    arguments.path("--out", "FILE", out, "Save the results as JSON, which the window can open");
    arguments.read();

    if (std::ranges::count(plan.keyTypes, KeyType::Rsa) == 0 &&
        (plan.bits != BenchPlan().bits || plan.schemes != BenchPlan().schemes))
        throw onlyForRsa();
    prepareOwnFiles(plan, context);
    plan.files.requireNoInput(out);
    json = json || out == "-";
    // Opened first, so that a wrong path does not cost the whole run.
    std::optional<AtomicFile> file;
    if (!out.empty() && out != "-")
        file.emplace(out);
    if (std::ranges::count(plan.devices, "all") > 0)
        plan.devices.clear();

    ProgressBar bar(context.err);
    const auto progress = [&](const Note& activity, double done) { bar.show(done, activity.english()); };
    const auto print = [&](std::size_t index, const BenchResult& result, bool finished) {
        if (!finished || json)
            return;
        bar.clear();
        if (index == 0)
            context.out << benchRow("Device", workHeadings(result), "Median", "Min", "Max", "Variant");
        context.out << benchLines(result) << std::flush;
    };
    BenchResults results = runBenchmark(context.catalog, plan, {progress, print}, context.stop);
    bar.clear();
    results.host.name = machine;
    context.out << (json ? toJson(results) : speedUpLines(results) + benchLegend(results));
    if (file) {
        file->write(toJson(results));
        file->commit();
    }
    return benchStatus(results.results);
}

} // namespace sigmill::cli
