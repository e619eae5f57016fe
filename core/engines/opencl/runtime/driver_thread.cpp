#include "engines/opencl/runtime/driver_thread.h"

#include "engines/opencl/runtime/opencl.h"
#include "system/abrupt_exit.h"
#include "system/time_limit.h"

#include <algorithm>
#include <condition_variable>
#include <thread>
#include <utility>

namespace sigmill {

std::string openClErrorName(int code) {
#define NAMED(error) std::pair<int, const char*>(CL_##error, "CL_" #error)
    // clang-format off
    static constexpr std::array names{
        NAMED(DEVICE_NOT_FOUND), NAMED(DEVICE_NOT_AVAILABLE), NAMED(COMPILER_NOT_AVAILABLE), NAMED(MAP_FAILURE),
        NAMED(MEM_OBJECT_ALLOCATION_FAILURE), NAMED(OUT_OF_RESOURCES), NAMED(OUT_OF_HOST_MEMORY),
        NAMED(BUILD_PROGRAM_FAILURE), NAMED(EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST), NAMED(INVALID_VALUE),
        NAMED(INVALID_DEVICE), NAMED(INVALID_CONTEXT), NAMED(INVALID_COMMAND_QUEUE), NAMED(INVALID_BUILD_OPTIONS),
        NAMED(INVALID_KERNEL_NAME), NAMED(INVALID_KERNEL_ARGS), NAMED(INVALID_ARG_INDEX), NAMED(INVALID_ARG_SIZE),
        NAMED(INVALID_WORK_GROUP_SIZE), NAMED(INVALID_BUFFER_SIZE), NAMED(PLATFORM_NOT_FOUND_KHR)};
    // clang-format on
#undef NAMED
    const auto found = std::ranges::find(names, code, &std::pair<int, const char*>::first);
    return found == names.end() ? std::to_string(code) : found->second;
}

void withDriverErrorsNamed(const std::function<void()>& call) {
    try {
        call();
    } catch (const cl::Error& error) {
        throw EngineFailure(
            Note(PHRASE("core", "The driver failed in %1 with %2."), error.what(), openClErrorName(error.err())));
    }
}

Note silenceNote(std::chrono::milliseconds limit) {
    return Note(PHRASE("core", "The driver gave no answer within %1 s."),
                std::chrono::ceil<std::chrono::seconds>(limit).count());
}

std::chrono::milliseconds withPatience(std::chrono::milliseconds limit) {
    const char* setting = std::getenv("SIGMILL_PATIENCE");
    const double factor = setting ? std::strtod(setting, nullptr) : 1;
    return factor > 0 ? std::chrono::ceil<std::chrono::milliseconds>(limit * std::min(factor, 1e4)) : limit;
}

std::unique_lock<std::timed_mutex> lockUnlessStopped(std::timed_mutex& mutex, const std::stop_token& stop) {
    std::unique_lock lock(mutex, std::defer_lock);
    // GCC 12's ThreadSanitizer does not see a lock that is taken by the steady clock.
    while (!lock.try_lock_until(std::chrono::system_clock::now() + TimeLimit::beat))
        throwIfStopped(stop);
    return lock;
}

/// A thread that runs one call at a time. It keeps itself alive until it is dismissed and its last call has returned.
class DriverThread::Worker {
public:
    static std::shared_ptr<Worker> start() {
        auto worker = std::make_shared<Worker>();
        worker->thread_ = std::thread([worker] { worker->serve(); });
        return worker;
    }

    /// False if the call has not returned, in which case the worker is dismissed.
    bool perform(std::function<void()> call, std::chrono::milliseconds limit, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        call_ = std::move(call);
        busy_ = true;
        changed_.notify_all();
        for (TimeLimit wait(limit); busy_ && !stop.stop_requested() && !wait.hasPassed();)
            changed_.wait_for(lock, stop, TimeLimit::beat, [this] { return !busy_; });
        if (!busy_)
            return true;
        dismissed_ = true;
        abandoned_.emplace();
        thread_.detach();
        return false;
    }

    std::exception_ptr takeFailure() { return std::exchange(failure_, nullptr); }

    void dismiss() {
        {
            const std::scoped_lock lock(mutex_);
            dismissed_ = true;
        }
        changed_.notify_all();
        thread_.join();
    }

private:
    void serve() {
        std::unique_lock lock(mutex_);
        while (changed_.wait(lock, [this] { return busy_ || dismissed_; }), busy_) {
            lock.unlock();
            try {
                withDriverErrorsNamed(call_);
            } catch (...) {
                failure_ = std::current_exception();
            }
            // Releasing what the call owns is driver work too, so it happens here and under the limit.
            call_ = nullptr;
            lock.lock();
            busy_ = false;
            changed_.notify_all();
        }
    }

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::function<void()> call_;
    std::exception_ptr failure_;
    bool busy_ = false;
    bool dismissed_ = false;
    std::optional<AbruptExit> abandoned_;
    std::thread thread_;
};

DriverThread::~DriverThread() {
    for (const auto& worker : idle_)
        worker->dismiss();
}

std::shared_ptr<DriverThread::Worker> DriverThread::takeWorker() {
    const std::scoped_lock lock(mutex_);
    if (idle_.empty())
        return Worker::start();
    auto worker = std::move(idle_.back());
    idle_.pop_back();
    return worker;
}

void DriverThread::run(std::function<void()> call, std::chrono::milliseconds limit, const std::stop_token& stop) {
    throwIfStopped(stop);
    limit = withPatience(limit);
    auto worker = takeWorker();
    if (!worker->perform(std::move(call), limit, stop)) {
        throwIfStopped(stop);
        throw EngineFailure(silenceNote(limit));
    }
    const std::exception_ptr failure = worker->takeFailure();
    {
        const std::scoped_lock lock(mutex_);
        idle_.push_back(std::move(worker));
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace sigmill
