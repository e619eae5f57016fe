#include "cli/command.h"
#include "probe/check/child_checks.h"
#include "probe/trial_build.h"

namespace sigmill::cli {
namespace {

/// The child process in which drivers are tried.
class ProbeCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("request", "REQUEST", request_, "What to try; only Sigmill itself writes these").required();
    }

    ExitStatus run(const Context&) override {
        serveProbe(
            std::array{listingService, libraryService, trialBuildService, planService, checkService, replayService},
            request_);
    }

private:
    std::string request_;
};

} // namespace

std::unique_ptr<Command> makeProbeCommand() {
    return std::make_unique<ProbeCommand>();
}

} // namespace sigmill::cli
