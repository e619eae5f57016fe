#pragma once

#include "engines/engine.h"

#include <chrono>
#include <functional>
#include <mutex>

namespace sigmill {

/// "CL_OUT_OF_RESOURCES", or the number for an error that only a bug can cause.
std::string openClErrorName(int code);

/// Runs `call`, and turns a cl::Error into an EngineFailure that names the call and the error.
void withDriverErrorsNamed(const std::function<void()>& call);

/// Says that a driver did not answer in time.
Note silenceNote(std::chrono::milliseconds limit);

/// A time limit for a driver, multiplied by the environment's `SIGMILL_PATIENCE`.
std::chrono::milliseconds withPatience(std::chrono::milliseconds limit);

/// How long a driver may take to build one kernel, or a child process to build and try one.
inline constexpr std::chrono::seconds buildLimit{300};

/// Waits for a mutex that another thread may hold over a slow driver call. Throws Stopped.
std::unique_lock<std::timed_mutex> lockUnlessStopped(std::timed_mutex& mutex, const std::stop_token& stop);

/// Runs driver calls on a thread that the caller can walk away from, because OpenCL cannot cancel a call.
class DriverThread {
public:
    DriverThread() = default;
    DriverThread(const DriverThread&) = delete;
    DriverThread& operator=(const DriverThread&) = delete;
    ~DriverThread();

    /// Runs `call` and throws what it throws, with a cl::Error turned into EngineFailure. Past `withPatience(limit)`
    /// it throws EngineFailure, and on a stop Stopped, at once. The call then goes on alone, so it must own all that
    /// it touches, and the process can exit without it.
    ///
    /// Calls from several threads are not queued: they run side by side, as does one after an abandoned call.
    void run(std::function<void()> call, std::chrono::milliseconds limit, const std::stop_token& stop);

    /// The same for a call with a result.
    template <typename Call>
    auto get(Call call, std::chrono::milliseconds limit, const std::stop_token& stop) {
        const auto result = std::make_shared<std::optional<decltype(call())>>();
        run([result, call = std::move(call)] { result->emplace(call()); }, limit, stop);
        return std::move(result->value());
    }

private:
    class Worker;
    std::shared_ptr<Worker> takeWorker();

    std::mutex mutex_;
    std::vector<std::shared_ptr<Worker>> idle_;
};

} // namespace sigmill
