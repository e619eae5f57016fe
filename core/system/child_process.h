#pragma once

#include "system/environment.h"
#include "system/time_limit.h"

#include <chrono>
#include <stop_token>

namespace sigmill {

/// A program whose standard output and error are read line by line. It has its own process group, so that Ctrl-C
/// reaches only the parent, and the destructor kills that group.
class ChildProcess {
public:
    struct End {
        /// The signal's name, or empty if the program exited.
        std::string signal;
        int status = 0;
        /// The signal came from outside, as when memory runs out.
        bool killed = false;
    };

    /// Throws Error.
    ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments, const Variables& variables);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// None once the program has ended or the limit has passed. Throws Stopped.
    std::optional<std::string> readLine(TimeLimit& limit, const std::stop_token& stop);

    /// Set when `readLine` has seen the program end.
    const std::optional<End>& end() const { return end_; }

private:
    bool receive(std::chrono::milliseconds wait);
    void lookForEnd();

    int id_ = 0;
#ifdef _WIN32
    /// `id_` is a handle, and this is that of the job which stands for the group.
    int job_ = -1;
#endif
    int output_ = -1;
    std::string received_;
    std::optional<End> end_;
};

/// For the child's side: it ends when its parent does, and a crash leaves no core file.
void becomeDisposable();

} // namespace sigmill
