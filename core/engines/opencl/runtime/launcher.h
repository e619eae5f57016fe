#pragma once

#include "engines/opencl/runtime/driver_thread.h"
#include "engines/opencl/runtime/launch_buffers.h"
#include "engines/opencl/runtime/memory_budget.h"
#include "engines/opencl/runtime/text_launch.h"
#include "engines/opencl/runtime/timing_gate.h"

#include <atomic>

namespace sigmill::opencl {

/// Builds programs and lends buffers on one device, with no call into the driver that cannot be abandoned.
/// Thread-safe. Its members throw as an engine's do.
class Launcher {
public:
    explicit Launcher(std::shared_ptr<Driver> driver) : driver_(std::move(driver)) {}
    ~Launcher();

    Driver& driver() const { return *driver_; }
    bool isCpu() const { return driver_->device().kind == DeviceKind::Cpu; }
    Features features(const std::stop_token& stop);
    cl::Program program(const ProgramText& text, const std::stop_token& stop);

    /// Call it once at most, with a `textProgram` that has passed its self-test. Work may then be `fromText`.
    void setTextProgram(cl::Program program) {
        textProgram_ = std::move(program);
        hashesText_ = true;
    }
    bool hashesText() const { return hashesText_; }

    /// Returns `call(driver)`, which runs on a DriverThread and so must own all that it touches.
    template <typename Call>
    auto get(Call call, const std::stop_token& stop) {
        return thread_.get([driver = driver_, call = std::move(call)] { return call(*driver); }, callLimit, stop);
    }

    /// Destroys what holds a driver's objects on a DriverThread, since releasing them can hang too.
    template <typename... Owners>
    void discard(Owners... owners) noexcept {
        try {
            thread_.run([... doomed = std::move(owners)] {}, std::chrono::seconds(2), {});
        } catch (const std::exception&) {
            // The driver hangs, and keeps the memory.
        }
    }

private:
    friend class StagedLaunch;
    static constexpr std::chrono::seconds callLimit{60};

    std::shared_ptr<Driver> driver_;
    DriverThread thread_;
    TimingGate gate_;
    std::mutex mutex_;
    std::vector<std::shared_ptr<LaunchBuffers>> idle_;
    /// Loans that count against `mostLaunches`.
    unsigned lent_ = 0;
    std::condition_variable_any returned_;
    std::map<std::string, cl::Program> programs_;
    cl::Program textProgram_;
    std::atomic<bool> hashesText_ = false;
    std::map<const Pages*, std::shared_ptr<PinnedText>> pinned_;
};

/// Borrows a launcher's buffers for one launch after another. Buffers that have seen an exception, or have outgrown
/// their share of the budget, are not lent again.
class StagedLaunch {
public:
    /// A brief loan waits while the device has `mostLaunches` of them, so a thread may hold only one. Resident work
    /// holds many, and keeps to the budget by its size.
    enum class Loan : std::uint8_t { Brief, Resident };

    StagedLaunch(Launcher& launcher, const std::stop_token& stop, Loan loan = Loan::Brief);
    ~StagedLaunch();
    StagedLaunch(const StagedLaunch&) = delete;
    StagedLaunch& operator=(const StagedLaunch&) = delete;

    /// Sees to it that these tables, all of one size, are on the device. They stay with the buffers.
    PlacedTables place(const std::vector<TableRef>& tables, const std::stop_token& stop);

    /// Writes the launch into pinned memory, in place of the last one.
    void stage(std::unique_ptr<Launch> launch, Programs programs, cl::Buffer tables, const std::stop_token& stop);

    /// The same for a launch that has its hashing kernel already.
    void stageText(std::unique_ptr<TextLaunch> launch, Programs programs, cl::Buffer tables,
                   const std::stop_token& stop);

    /// Runs and reads the launch. Only the first call uploads. Returns as `LaunchBuffers::run` does.
    double run(ByteSpan accepted, const std::stop_token& stop, bool timed = false);

private:
    class Turn {
    public:
        Turn(Launcher& launcher, const std::stop_token& stop);
        ~Turn();
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;

    private:
        Launcher& launcher_;
    };

    template <typename Call>
    auto onBuffers(Call call, const std::stop_token& stop);
    void write(std::unique_ptr<Launch> launch, Programs programs, cl::Buffer tables, const std::stop_token& stop);
    void reserve(const std::stop_token& stop);
    void pin(const std::shared_ptr<const Pages>& pages, const std::stop_token& stop);

    Launcher& launcher_;
    std::optional<Turn> turn_;
    int exceptionsAtStart_ = std::uncaught_exceptions();
    bool callFailed_ = false;
    std::shared_ptr<LaunchBuffers> buffers_;
    std::unique_ptr<Launch> launch_;
    LaunchOrder order_;
};

} // namespace sigmill::opencl
