#include "cli/command.h"
#include "probe/check/child_checks.h"
#include "probe/trial_build.h"

namespace sigmill::cli {
namespace {

/// The child process in which drivers are tried.
class ProbeCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.texts("request", "REQUEST", words_, "What to try; only Sigmill itself writes these").required();
    }

    ExitStatus run(const Context&) override {
        serveProbe(
            std::array{listingService, libraryService, trialBuildService, planService, checkService, replayService},
            words_.front(), words_.back());
    }

private:
    std::vector<std::string> words_;
};

} // namespace

std::unique_ptr<Command> makeProbeCommand() {
    return std::make_unique<ProbeCommand>();
}

} // namespace sigmill::cli
