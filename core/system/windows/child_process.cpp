#include "system/child_process.h"

#include "base/note.h"
#include "system/descriptor.h"
#include "system/windows/win32.h"

#include <fmt/format.h>

#include <array>

namespace sigmill {
namespace {

/// As CommandLineToArgvW reads it: only backslashes before a quote are doubled.
std::string quotedArgument(std::string_view word) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        quoted.append(letter == '"' ? backslashes + 1 : 0, '\\') += letter;
        backslashes = letter == '\\' ? backslashes + 1 : 0;
    }
    return quoted.append(backslashes, '\\') + '"';
}

/// The system closes this handle however the parent ends, and that ends every process in the job.
win32::Handle makeDisposableJob() {
    win32::Handle job(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    return SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits)
               ? std::move(job)
               : nullptr;
}

/// Null if it failed.
HANDLE startInJob(const std::filesystem::path& program, std::wstring line, std::wstring variables, HANDLE job,
                  HANDLE output) {
    constexpr DWORD_PTR jobListAttribute = 0x2000d;
    const win32::Handle nothing = win32::open(L"NUL", GENERIC_READ);
    std::array inherited{nothing.get(), output};
    for (const HANDLE handle : inherited)
        SetHandleInformation(handle, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    std::array<void*, 64> room{};
    SIZE_T size = sizeof room;
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                         .hStdInput = nothing.get(),
                                         .hStdOutput = output,
                                         .hStdError = output},
                         .lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data())};
    const auto set = [&](DWORD_PTR attribute, void* value, std::size_t bytes) {
        return UpdateProcThreadAttribute(start.lpAttributeList, 0, attribute, value, bytes, nullptr, nullptr);
    };
    // With a console of its own it gets no Ctrl-C, and opens no window.
    constexpr DWORD flags = CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION child{};
    if (InitializeProcThreadAttributeList(start.lpAttributeList, 2, 0, &size) &&
        set(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, inherited.data(), sizeof inherited) &&
        set(jobListAttribute, &job, sizeof job) &&
        CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, flags, variables.data(), nullptr,
                       &start.StartupInfo, &child))
        CloseHandle(child.hThread);
    return child.hProcess;
}

} // namespace

ChildProcess::ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
                           const Variables& variables) {
    const std::filesystem::path file = program.has_extension() ? program.native() : program.native() + L".exe";
    arguments.insert(arguments.begin(), file.string());
    std::string line;
    for (const std::string& word : arguments)
        line.append(line.empty() ? "" : " ").append(quotedArgument(word));
    std::string assignments;
    for (const auto& [name, value] : variables)
        assignments.append(name).append(1, '=').append(value).append(1, '\0');

    win32::Handle job = makeDisposableJob();
    std::array<HANDLE, 2> ends{};
    const bool isReady = job && CreatePipe(&ends[0], &ends[1], nullptr, 1 << 16);
    win32::Handle readEnd(ends[0]);
    const win32::Handle writeEnd(ends[1]);
    id_ = win32::descriptorOf(
        isReady ? startInJob(file, win32::wide(line), win32::wide(assignments + '\0'), job.get(), ends[1]) : nullptr);
    if (id_ < 0) {
        const std::string cause = os::lastCause();
        throw Error(Note(PHRASE("core", "%1 could not be started: %2"), program.string(), cause));
    }
    job_ = win32::descriptorOf(job.release());
    output_ = win32::descriptorOf(readEnd.release());
}

ChildProcess::~ChildProcess() {
    for (const int descriptor : {job_, id_, output_})
        os::close(descriptor);
}

void ChildProcess::lookForEnd() {
    constexpr DWORD firstCrashCode = 0x8000'0000;
    DWORD status = 0;
    if (WaitForSingleObject(win32::handleOf(id_), 0) != WAIT_OBJECT_0 ||
        !GetExitCodeProcess(win32::handleOf(id_), &status))
        return;
    // Its last words may not have been read ahead yet.
    while (receive(10 * TimeLimit::beat)) {
    }
    end_ = status < firstCrashCode ? End{.status = static_cast<int>(status)}
                                   : End{.signal = fmt::format("exception {:#x}", status)};
}

void becomeDisposable() {
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

} // namespace sigmill
