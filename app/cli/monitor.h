#pragma once

#include "cli/command.h"
#include "pipeline/job.h"

#include <thread>

namespace sigmill::cli {

/// While it lives, shows a job's progress on a terminal, and its warnings as they come. Nothing else may write to
/// standard error meanwhile.
class Monitor {
public:
    Monitor(const Job& job, const Context& context, bool withBar);

private:
    std::jthread thread_;
};

} // namespace sigmill::cli
