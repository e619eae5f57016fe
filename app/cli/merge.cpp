#include "output/merge.h"
#include "cli/run_arguments.h"
#include "cli/summary_text.h"

namespace sigmill::cli {
namespace {

class MergeCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.paths("RUN.sigrun", "", runs_, "The saved run of each share, or one whole run").required();
        declareRunOptions(arguments, outputs_,
                          [](const OptionRow& row) { return row.name == "report" || row.name == "save"; });
        arguments.flag("--json", json_, "Print the summary as one JSON object");
        arguments.flag("-q,--quiet", quiet_, "Print no summary, only warnings and errors");
    }

    ExitStatus run(const Context& context) override {
        outputs_.check();
        RunResult result{mergeInto(runs_, outputs_.report, outputs_.save, context.stop)};
        result.conclusion = conclude(result.summary(), result.facts.options);
        for (const Note& warning : result.summary().warnings)
            context.warn(warning);
        printResult(result, context, outputs_.report == "-" ? context.err : context.out, json_, quiet_);
        return result.conclusion.status;
    }

private:
    Paths runs_;
    RunSpec outputs_;
    bool json_ = false;
    bool quiet_ = false;
};

} // namespace

std::unique_ptr<Command> makeMergeCommand() {
    return std::make_unique<MergeCommand>();
}

} // namespace sigmill::cli
