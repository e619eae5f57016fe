#include "system/child_process.h"

#include "base/note.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <thread>

namespace sigmill {
namespace {

std::vector<char*> asArgumentVector(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i)
        pointers[i] = words[i].data();
    return pointers;
}

/// Returns 0 or an error number.
int spawnInOwnGroup(pid_t& id, std::vector<std::string> words, const Variables& variables, int output) {
    std::vector<std::string> assignments;
    for (const auto& [name, value] : variables)
        assignments.emplace_back(name).append("=").append(value);

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);

    sigset_t none;
    sigemptyset(&none);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    const int error = posix_spawn(&id, words.front().c_str(), &files, &attributes, asArgumentVector(words).data(),
                                  asArgumentVector(assignments).data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&files);
    return error;
}

} // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                           const Variables& variables) {
    arguments.insert(arguments.begin(), program);
    std::array<int, 2> ends{-1, -1};
    const int error =
        pipe2(ends.data(), O_CLOEXEC) != 0 ? errno : spawnInOwnGroup(id_, std::move(arguments), variables, ends[1]);
    close(ends[1]);
    output_ = ends[0];
    if (error != 0) {
        close(output_);
        throw Error(Note(PHRASE("core", "%1 could not be started: %2"), program.string(),
                         std::generic_category().message(error)));
    }
}

ChildProcess::~ChildProcess() {
    close(output_);
    // The child has not been reaped yet, so its id cannot have passed to another process.
    kill(-id_, SIGKILL);
    // A process that is stuck in a kernel driver may never die, and a healthy one takes a while to let go of a GPU.
    if (waitpid(id_, nullptr, WNOHANG) == 0)
        std::thread([id = id_] { waitpid(id, nullptr, 0); }).detach();
}

std::optional<std::string> ChildProcess::readLine(TimeLimit& limit, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    for (std::size_t searched = 0;;) {
        if (stop.stop_requested())
            throw Stopped();
        if (limit.hasPassed())
            return std::nullopt;
        if (const auto newline = received_.find('\n', searched); newline != std::string::npos) {
            std::string line = received_.substr(0, newline);
            received_.erase(0, newline + 1);
            return line;
        }
        searched = received_.size();
        if (receive(end_ ? 0ms : TimeLimit::beat))
            continue;
        if (end_)
            return std::nullopt;
        // The end of the pipe proves nothing either way: a program can close it, or pass it on to its own children.
        lookForEnd();
    }
}

bool ChildProcess::receive(std::chrono::milliseconds wait) {
    pollfd request{.fd = output_, .events = POLLIN};
    if (poll(&request, 1, static_cast<int>(wait.count())) <= 0)
        return false;
    std::array<char, 1 << 16> buffer;
    const ssize_t size = read(output_, buffer.data(), buffer.size());
    if (size > 0) {
        received_.append(buffer.data(), static_cast<std::size_t>(size));
    } else if (size == 0) {
        close(output_);
        output_ = -1;
    }
    return size > 0;
}

void ChildProcess::lookForEnd() {
    siginfo_t child{};
    if (waitid(P_PID, static_cast<id_t>(id_), &child, WEXITED | WNOHANG | WNOWAIT) != 0)
        end_ = End{}; // Under an ignored SIGCHLD the system has reaped it, and its status is lost.
    else if (child.si_pid != 0 && child.si_code == CLD_EXITED)
        end_ = End{.status = child.si_status};
    else if (child.si_pid != 0)
        end_ = End{.signal = strsignal(child.si_status),
                   .killed = child.si_status == SIGKILL || child.si_status == SIGTERM || child.si_status == SIGINT};
}

void becomeDisposable() {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit nothing{};
    setrlimit(RLIMIT_CORE, &nothing);
}

} // namespace sigmill
