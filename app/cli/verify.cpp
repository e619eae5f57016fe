#include "base/display.h"
#include "cli/progress_bar.h"
#include "cli/run_arguments.h"
#include "cli/summary_text.h"
#include "run/engines.h"
#include "run/run.h"
#include "syntax/csv.h"

#include <fmt/format.h>

#include <algorithm>

namespace sigmill::cli {
namespace {

bool promisesOtherThanCsv(const std::filesystem::path& path) {
    constexpr std::array<std::string_view, 17> others{".json", ".jsonl",   ".ndjson", ".tsv",  ".xls",    ".xlsx",
                                                      ".ods",  ".parquet", ".xml",    ".html", ".yaml",   ".gz",
                                                      ".zst",  ".xz",      ".bz2",    ".zip",  ".sigpack"};
    return path.extension() != ".jsonl" && std::ranges::count(others, columnName(path.extension().string())) > 0;
}

/// Shows a run's progress on a terminal, and its warnings as they come.
class Monitor {
public:
    Monitor(const Context& context, bool withBar) : context_(context), withBar_(withBar) {}

    void watch(const Progress& progress) {
        constexpr double beat = 0.2;
        // A run that starts over has its warnings anew.
        for (const Note& warning : progress.warnings)
            if (std::ranges::count(warned_, warning) == 0) {
                bar_.clear();
                context_.warn(warned_.emplace_back(warning));
            }
        wrongAnswer_ = wrongAnswer_ || progress.wrongAnswer;
        if (withBar_ && progress.seconds >= shown_ + beat) {
            shown_ = progress.seconds;
            show(progress);
        }
    }
    void clear() { bar_.clear(); }
    bool sawWrongAnswer() const { return wrongAnswer_; }

private:
    void show(const Progress& progress) {
        const Counts& counts = progress.counts;
        for (const DeviceShare& device : progress.devices)
            if (device.state == DeviceState::Preparing && counts.records() == 0)
                return bar_.show(std::nullopt, fmt::format("Preparing {}, {:.0f} s", device.name, progress.seconds));
        const std::string text =
            fmt::format("{}, {} not valid, {}", groupedDigits(counts.records()),
                        groupedDigits(counts.records() - counts.of(Verdict::Valid)), rateText(progress.perSecond()));
        if (!progress.totalBytes || progress.inputBytes == 0)
            return bar_.show(std::nullopt, text);
        const double share = static_cast<double>(progress.inputBytes) / static_cast<double>(*progress.totalBytes);
        bar_.show(share, fmt::format("{}, {:.0f} s left", text, std::max(progress.seconds * (1 / share - 1), 0.0)));
    }

    const Context& context_;
    const bool withBar_;
    ProgressBar bar_{context_.err};
    std::vector<Note> warned_;
    double shown_ = 0;
    bool wrongAnswer_ = false;
};

void sayWhatIsLost(const RunSpec& spec, const AtomicFile* rows, const Context& context) {
    if (rows != nullptr && !rows->isDirect())
        context.fail(Note("%1 was not written.", spec.out.string()));
    if (!spec.report.empty())
        context.fail(Note("The report was not written."));
    if (!spec.save.empty())
        context.fail(Note("The run was not saved."));
}

} // namespace

ExitStatus verifyCommand(Arguments& arguments, const Context& context) {
    RunSpec spec;
    bool json = false;
    bool quiet = false;
    arguments.path("PATH", "", spec.signatures, "A file or a folder of signatures, or - for standard input").required();
    declareRunOptions(arguments, spec, [](const OptionRow&) { return true; });
    arguments.flag("--json", json, "Print the summary as one JSON object").group = "Output";
    arguments.flag("-q,--quiet", quiet, "Print only warnings, errors and --json").group = "Output";
    arguments.read();

    if (!spec.rows.format && promisesOtherThanCsv(spec.out))
        context.warn(Note("%1 will hold plain CSV, whatever its name says. --out-format jsonl writes JSON Lines, and "
                          "--out - can be piped into a compressor.",
                          spec.out.string()));
    Run run(spec, context.stop);
    warnOfPassedOverKeys(run.spec(), context);
    const AtomicFile* rows = run.rowsFile();
    Monitor monitor(context, !quiet && !(rows != nullptr && rows->isTerminal()));
    run.spec().job.watch = std::bind_front(&Monitor::watch, &monitor);
    try {
        const RunResult result = run.execute(enginesOf(context.catalog));
        monitor.clear();
        printResult(result, context, spec.out == "-" || spec.report == "-" ? context.err : context.out, json, quiet);
        if (result.summary().interrupted)
            sayWhatIsLost(spec, rows, context);
        return result.conclusion.status;
    } catch (const Error& error) {
        monitor.clear();
        context.fail(error.note());
        if (context.stop.stop_requested())
            return ExitStatus::Interrupted;
        return monitor.sawWrongAnswer() ? ExitStatus::WrongAnswer : ExitStatus::Trouble;
    }
}

} // namespace sigmill::cli
