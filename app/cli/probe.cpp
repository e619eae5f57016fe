#include "cli/arguments.h"
#include "probe/check/child_checks.h"
#include "probe/trial_build.h"

namespace sigmill::cli {

/// The child process in which drivers are tried.
ExitStatus probeCommand(Arguments& arguments, const Context&) {
    std::vector<std::string> words;
    arguments.text("request", "REQUEST", words, "What to try; only Sigmill itself writes these").required();
    arguments.read();
    serveProbe(std::array{listingService, libraryService, trialBuildService, planService, checkService, replayService},
               words.front(), words.back());
}

} // namespace sigmill::cli
