#include "system/child_process.h"

#include "base/note.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __APPLE__
#include <sys/event.h>
#else
#include <sys/prctl.h>
#endif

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

bool makePrivatePipe(std::array<int, 2>& ends) {
#ifdef __APPLE__
    return pipe(ends.data()) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
#else
    return pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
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
    const int error = !makePrivatePipe(ends) ? errno : spawnInOwnGroup(id_, std::move(arguments), variables, ends[1]);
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
#ifdef __APPLE__
    std::thread([] {
        struct kevent parentEnds {};
        EV_SET(&parentEnds, static_cast<std::uintptr_t>(getppid()), EVFILT_PROC, EV_ADD, NOTE_EXIT, 0, nullptr);
        if (kevent(kqueue(), &parentEnds, 1, &parentEnds, 1, nullptr) > 0)
            raise(SIGKILL);
    }).detach();
#else
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    const rlimit nothing{};
    setrlimit(RLIMIT_CORE, &nothing);
}

} // namespace sigmill
