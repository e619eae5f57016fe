#include "cli/input_arguments.h"
#include "cli/monitor.h"
#include "cli/summary_text.h"
#include "output/report.h"
#include "output/verdict_writer.h"
#include "system/terminal.h"

#include <ostream>

namespace sigmill::cli {
namespace {

std::optional<Shard> parseShard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto count = slash == text.npos ? std::nullopt : parseNumber(text.substr(slash + 1), 1U, UINT32_MAX);
    const auto index = count ? parseNumber(text.substr(0, slash), 1U, *count) : std::nullopt;
    return index ? std::optional(Shard{*index, *count}) : std::nullopt;
}

class VerifyCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        input_.declare(arguments);
        arguments.texts("--device", "ID", job_.devices,
                        "auto (default), all, openssl, simd, opencl:0, ...; repeatable");
        arguments.text("--variant", "V", job_.variant, "Force a kernel variant");
        arguments.parsed("--cross-check", "LEVEL", "auto, all or off", job_.crossCheck, parseCrossCheck,
                         "How many verdicts OpenSSL confirms: auto (default), all or off");
        arguments.parsed("--shard", "K/N", "K/N with K from 1 to N", input_.options.shard, parseShard,
                         "Take the Kth of N shares of the input");
        arguments.flag("--ignore-skipped", ignoreSkipped_, "Signatures that are not RSA do not affect the exit status");
        arguments.flag("--explain", job_.explain, "Diagnose the first 1,000 invalid records");
        arguments.path("--out", "FILE", out_,
                       "Write a CSV row for each record; JSON Lines to a .jsonl file; - for standard output");
        const auto addVerdict = [this](const std::string& text) {
            const auto verdict = parseVerdict(text);
            if (verdict)
                only_.set(static_cast<std::size_t>(*verdict));
            return verdict.has_value();
        };
        arguments
            .custom("--only", "VERDICT,...", "valid, invalid, error or skipped", addVerdict,
                    "Limit --out to some of valid, invalid, error and skipped")
            .commaSeparated();
        arguments.path("--report", "FILE.html", report_, "Write a self-contained report");
        arguments.flag("--json", json_, "Print the summary as one JSON object");
    }

    ExitStatus run(const Context& context) override {
        refuseConflicts();
        input_.options.keepEvidence = job_.explain;
        const auto input = input_.open(context);
        job_.keys = input_.options.keys;
        input_.protectFrom(out_);
        input_.protectFrom(report_);
        // Opened first, so that a wrong path does not cost the whole run.
        if (!out_.empty())
            verdicts_.emplace(out_, only_.any() ? only_ : allVerdicts);
        if (!report_.empty())
            reportFile_.emplace(report_);

        Job job(*input, context.catalog, job_);
        try {
            const Summary summary = verify(job, context);
            print(summary, context);
            return summary.interrupted ? abandon(context) : finish(summary, context);
        } catch (const Error& error) {
            context.fail(error.note());
            if (context.stop.stop_requested())
                return ExitStatus::Interrupted;
            return job.progress().wrongAnswer ? ExitStatus::WrongAnswer : ExitStatus::Trouble;
        }
    }

private:
    void refuseConflicts() const {
        if (only_.any() && out_.empty())
            throw UsageError(Note("--only limits what --out writes. Add --out FILE, or --out - for standard output."));
        const auto resolved = [](const std::filesystem::path& path) { return weakly_canonical(absolute(path)); };
        if (!out_.empty() && !report_.empty() && resolved(out_) == resolved(report_))
            throw UsageError(Note("--out and --report name the same file."));
    }

    Summary verify(Job& job, const Context& context) {
        const Monitor monitor(job, context, out_ != "-" || !standardOutputIsTerminal());
        if (!verdicts_)
            return job.run({}, context.stop);
        return job.runInto({std::bind_front(&VerdictWriter::format, &*verdicts_),
                            std::bind_front(&VerdictWriter::writeFormatted, &*verdicts_)},
                           context.stop);
    }

    void print(const Summary& summary, const Context& context) const {
        std::ostream& stream = out_ == "-" || report_ == "-" ? context.err : context.out;
        if (json_)
            stream << summaryJson(summary) << std::endl;
        else if (summary.counts.records() > 0 || summary.interrupted)
            stream << summaryText(summary, job_.explain) << std::flush;
        else
            for (const Note& remark : summary.remarks)
                context.warn(remark);
        for (const Note& failure : summary.inputFailures)
            context.fail(failure);
    }

    ExitStatus abandon(const Context& context) const {
        for (const std::filesystem::path& output : {out_, report_})
            if (!output.empty() && output != "-")
                context.fail(Note("%1 was not written.", output.string()));
        return ExitStatus::Interrupted;
    }

    ExitStatus finish(const Summary& summary, const Context& context) {
        const Counts& counts = summary.counts;
        if (counts.records() == 0 && !summary.inputFailures.empty())
            return ExitStatus::Trouble;
        if (verdicts_)
            verdicts_->commit();
        if (reportFile_) {
            reportFile_->write(
                htmlReport(summary, hashFiles(input_.paths, context.stop), hashFiles(input_.keyPaths, context.stop)));
            reportFile_->commit();
        }
        if (counts.records() == 0)
            context.fail(Note(input_.options.shard.count > 1 ? "This share of the input has no records."
                                                             : "The input has no records."));
        if (summary.wrongAnswer)
            return ExitStatus::WrongAnswer;
        if (counts.records() == 0 || !summary.inputFailures.empty())
            return ExitStatus::Trouble;
        const std::uint64_t valid = counts.of(Verdict::Valid);
        const std::uint64_t excused = ignoreSkipped_ ? counts.of(Verdict::Skipped) : 0;
        return valid > 0 && valid + excused == counts.records() ? ExitStatus::Success : ExitStatus::NotAllValid;
    }

    InputArguments input_;
    JobOptions job_;
    std::filesystem::path out_;
    std::filesystem::path report_;
    VerdictSet only_;
    bool ignoreSkipped_ = false;
    bool json_ = false;

    std::optional<VerdictWriter> verdicts_;
    std::optional<AtomicFile> reportFile_;
};

} // namespace

std::unique_ptr<Command> makeVerifyCommand() {
    return std::make_unique<VerifyCommand>();
}

} // namespace sigmill::cli
