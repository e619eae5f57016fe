#pragma once

#include <stop_token>
#include <thread>

namespace sigmill {

/// Turns Ctrl-C, SIGTERM and SIGHUP into a stop request, and a closed pipe or a file size limit into a write error.
/// If the program is still there a few seconds later, or after more signals, it ends at once with status 130.
/// A program has at most one, for as long as it runs.
class Interrupts {
public:
    Interrupts();
    ~Interrupts();

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::jthread watcher_;
};

} // namespace sigmill
