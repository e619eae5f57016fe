#include "engines/opencl/runtime/launcher.h"

#include <utility>

namespace sigmill::opencl {

Launcher::~Launcher() {
    discard(std::move(idle_), std::move(programs_), std::move(textProgram_), std::move(pinned_));
}

Features Launcher::features(const std::stop_token& stop) {
    return get([](Driver& driver) { return driver.features(); }, stop);
}

cl::Program Launcher::program(const ProgramText& text, const std::stop_token& stop) {
    const std::string key = text.options + text.source;
    if (const std::scoped_lock lock(mutex_); programs_.contains(key))
        return programs_.at(key);
    const cl::Program built =
        thread_.get([driver = driver_, text] { return driver->build(text.source, text.options); }, buildLimit, stop);
    const std::scoped_lock lock(mutex_);
    return programs_.emplace(key, built).first->second;
}

StagedLaunch::Turn::Turn(Launcher& launcher, const std::stop_token& stop) : launcher_(launcher) {
    std::unique_lock lock(launcher.mutex_);
    if (!launcher.returned_.wait(lock, stop, [&] { return launcher.lent_ < mostLaunches(launcher.driver().device()); }))
        throw Stopped();
    ++launcher.lent_;
}

StagedLaunch::Turn::~Turn() {
    const std::scoped_lock lock(launcher_.mutex_);
    --launcher_.lent_;
    launcher_.returned_.notify_all();
}

// Nothing here may throw once it has the buffers: without the destructor, they would be released with no time limit.
StagedLaunch::StagedLaunch(Launcher& launcher, const std::stop_token& stop, Loan loan) : launcher_(launcher) {
    if (loan == Loan::Brief)
        turn_.emplace(launcher, stop);
    if (const std::scoped_lock lock(launcher.mutex_); !launcher.idle_.empty()) {
        buffers_ = std::move(launcher.idle_.back());
        launcher.idle_.pop_back();
        return;
    }
    buffers_ = launcher.get([](const Driver& driver) { return std::make_shared<LaunchBuffers>(driver); }, stop);
}

StagedLaunch::~StagedLaunch() {
    const Device& device = launcher_.driver().device();
    const unsigned most = mostLaunches(device);
    if (!callFailed_ && std::uncaught_exceptions() <= exceptionsAtStart_ &&
        buffers_->deviceBytes() <= launchBudget(device) / most) {
        if (const std::scoped_lock lock(launcher_.mutex_); launcher_.idle_.size() < most) {
            launcher_.idle_.push_back(std::move(buffers_));
            return;
        }
    }
    launcher_.discard(std::move(buffers_), std::move(order_));
}

template <typename Call>
auto StagedLaunch::onBuffers(Call call, const std::stop_token& stop) {
    if (std::exchange(callFailed_, true))
        throw std::logic_error("A launch's buffers were used after a failure");
    auto result = launcher_.get([buffers = buffers_, call = std::move(call)](Driver&) { return call(*buffers); }, stop);
    callFailed_ = false;
    return result;
}

PlacedTables StagedLaunch::place(const std::vector<TableRef>& tables, const std::stop_token& stop) {
    if (auto placed = buffers_->find(tables))
        return *std::move(placed);
    return onBuffers([tables](LaunchBuffers& buffers) { return buffers.send(tables); }, stop);
}

void StagedLaunch::stage(std::unique_ptr<Launch> launch, Programs programs, cl::Buffer tables,
                         const std::stop_token& stop) {
    if (launch->work() == nullptr || !launch->work()->fromText)
        return write(std::move(launch), std::move(programs), std::move(tables), stop);
    auto withText = std::make_unique<TextLaunch>(std::move(launch), programs.size(), launcher_.isCpu());
    programs.push_back(launcher_.textProgram_);
    stageText(std::move(withText), std::move(programs), std::move(tables), stop);
}

void StagedLaunch::stageText(std::unique_ptr<TextLaunch> launch, Programs programs, cl::Buffer tables,
                             const std::stop_token& stop) {
    const TextLaunch& staged = *launch;
    write(std::move(launch), std::move(programs), std::move(tables), stop);
    order_.text = staged.text();
    order_.pages = staged.work()->batch.text().pages();
    pin(order_.pages, stop);
    reserve(stop);
}

void StagedLaunch::write(std::unique_ptr<Launch> launch, Programs programs, cl::Buffer tables,
                         const std::stop_token& stop) {
    launch_ = std::move(launch);
    order_ = {.programs = std::move(programs), .tables = std::move(tables)};
    reserve(stop);
    launch_->write(buffers_->upload());
    order_.calls = launch_->calls();
}

void StagedLaunch::reserve(const std::stop_token& stop) {
    order_.sizes = launch_->sizes();
    const auto grow = [sizes = order_.sizes](LaunchBuffers& buffers) {
        buffers.reserve(sizes);
        return true;
    };
    if (!buffers_->holds(order_.sizes))
        onBuffers(grow, stop);
}

/// Chunks are reused, so this seldom has anything to do. When it has, it also lets go of pages that were outgrown.
void StagedLaunch::pin(const std::shared_ptr<const Pages>& pages, const std::stop_token& stop) {
    auto& pinned = launcher_.pinned_;
    if (const std::scoped_lock lock(launcher_.mutex_); pinned.contains(pages.get()))
        return;
    auto fresh = onBuffers([pages](LaunchBuffers& buffers) { return buffers.pin(pages); }, stop);
    std::vector<std::shared_ptr<PinnedText>> orphans;
    std::unique_lock lock(launcher_.mutex_);
    for (auto& [address, held] : pinned)
        if (held->isOrphan())
            orphans.push_back(std::move(held));
    std::erase_if(pinned, [](const auto& entry) { return !entry.second; });
    pinned.emplace(pages.get(), std::move(fresh));
    lock.unlock();
    if (!orphans.empty())
        launcher_.discard(std::move(orphans));
}

double StagedLaunch::run(ByteSpan accepted, const std::stop_token& stop, bool timed) {
    const TimingGate::Pass pass(launcher_.gate_, timed, stop);
    order_.timed = timed;
    const double seconds = onBuffers([order = order_](LaunchBuffers& buffers) { return buffers.run(order); }, stop);
    launch_->read(buffers_->verdicts(), order_.round, accepted);
    order_.upload = false;
    order_.round += roundStep;
    return seconds;
}

} // namespace sigmill::opencl
