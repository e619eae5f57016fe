#include "cli/command.h"
#include "probe/probe_server.h"

namespace sigmill::cli {
namespace {

/// The child process in which drivers are tried.
class ProbeCommand : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.text("request", "REQUEST", request_, "What to try; only Sigmill itself writes these").required();
    }

    ExitStatus run(const Context&) override { serveProbe(request_); }

private:
    std::string request_;
};

} // namespace

std::unique_ptr<Command> makeProbeCommand() {
    return std::make_unique<ProbeCommand>();
}

} // namespace sigmill::cli
