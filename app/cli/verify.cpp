#include "base/display.h"
#include "cli/progress_bar.h"
#include "cli/run_arguments.h"
#include "cli/summary_text.h"
#include "run/engines.h"
#include "run/run.h"
#include "syntax/csv.h"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>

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
        for (; warned_ < progress.warnings.size(); ++warned_) {
            bar_.clear();
            context_.warn(progress.warnings[warned_]);
        }
        wrongAnswer_ = progress.wrongAnswer;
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
    std::size_t warned_ = 0;
    double shown_ = 0;
    bool wrongAnswer_ = false;
};

class VerifyCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.paths("PATH", "", spec_.signatures, "A file or a folder of signatures, or - for standard input")
            .required();
        declareRunOptions(arguments, spec_, [](const OptionRow&) { return true; });
        arguments.flag("--json", json_, "Print the summary as one JSON object").group = "Output";
        arguments.flag("-q,--quiet", quiet_, "Print only warnings, errors and --json").group = "Output";
    }

    ExitStatus run(const Context& context) override {
        if (!spec_.rows.format && promisesOtherThanCsv(spec_.out))
            context.warn(
                Note("%1 will hold plain CSV, whatever its name says. --out-format jsonl writes JSON Lines, and "
                     "--out - can be piped into a compressor.",
                     spec_.out.string()));
        Run run(spec_, context.stop);
        warnOfPassedOverKeys(run.spec(), context);
        const AtomicFile* rows = run.rowsFile();
        Monitor monitor(context, !quiet_ && !(rows != nullptr && rows->isTerminal()));
        run.spec().job.watch = std::bind_front(&Monitor::watch, &monitor);
        try {
            const RunResult result = run.execute(enginesOf(context.catalog));
            monitor.clear();
            printResult(result, context, spec_.out == "-" || spec_.report == "-" ? context.err : context.out, json_,
                        quiet_);
            if (result.summary().interrupted)
                sayWhatIsLost(rows, context);
            return result.conclusion.status;
        } catch (const Error& error) {
            monitor.clear();
            context.fail(error.note());
            if (context.stop.stop_requested())
                return ExitStatus::Interrupted;
            return monitor.sawWrongAnswer() ? ExitStatus::WrongAnswer : ExitStatus::Trouble;
        }
    }

private:
    void sayWhatIsLost(const AtomicFile* rows, const Context& context) const {
        if (rows != nullptr && !rows->isDirect())
            context.fail(Note("%1 was not written.", spec_.out.string()));
        if (!spec_.report.empty())
            context.fail(Note("The report was not written."));
        if (!spec_.save.empty())
            context.fail(Note("The run was not saved."));
    }

    RunSpec spec_;
    bool json_ = false;
    bool quiet_ = false;
};

} // namespace

std::unique_ptr<Command> makeVerifyCommand() {
    return std::make_unique<VerifyCommand>();
}

} // namespace sigmill::cli
