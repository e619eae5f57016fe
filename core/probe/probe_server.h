#pragma once

#include "probe/prober.h"

namespace sigmill {

/// Runs the service that a request names. `send` gets its messages, then one line that says how it ended.
void answerProbe(const Fields& request, const Reply& send);

/// The whole of `sigmill probe REQUEST`, which is no command for people.
[[noreturn]] void serveProbe(std::string_view request);

} // namespace sigmill
