#include "output/merge.h"
#include "cli/run_arguments.h"
#include "cli/summary_text.h"

namespace sigmill::cli {

ExitStatus mergeCommand(Arguments& arguments, const Context& context) {
    Paths runs;
    RunSpec outputs;
    bool json = false;
    bool quiet = false;
    arguments.path("RUN.sigrun", "", runs, "The saved run of each share, or one whole run").required();
    declareRunOptions(arguments, outputs,
                      [](const OptionRow& row) { return row.name == "report" || row.name == "save"; });
    arguments.flag("--json", json, "Print the summary as one JSON object");
    arguments.flag("-q,--quiet", quiet, "Print no summary, only warnings and errors");
    arguments.read();

    outputs.check();
    const RunResult result(mergeInto(runs, outputs.report, outputs.save, context.stop));
    for (const Note& warning : result.summary().warnings)
        context.warn(warning);
    printResult(result, context, outputs.report == "-" ? context.err : context.out, json, quiet);
    return result.conclusion.status;
}

} // namespace sigmill::cli
