#include "cli/monitor.h"

#include "base/display.h"
#include "cli/progress_bar.h"

#include <fmt/format.h>

#include <condition_variable>

namespace sigmill::cli {
namespace {

void showProgress(const Progress& progress, ProgressBar& bar) {
    const Counts& counts = progress.counts;
    for (const DeviceShare& device : progress.devices)
        if (device.state == DeviceState::Preparing && counts.records() == 0)
            return bar.show(std::nullopt, fmt::format("Preparing {}, {:.0f} s", device.name, progress.seconds));
    std::string text =
        fmt::format("{}, {} not valid, {}", groupedDigits(counts.records()),
                    groupedDigits(counts.records() - counts.of(Verdict::Valid)), rateText(progress.perSecond()));
    if (!progress.totalBytes || progress.inputBytes == 0)
        return bar.show(std::nullopt, text);
    const double share = static_cast<double>(progress.inputBytes) / static_cast<double>(*progress.totalBytes);
    bar.show(share, fmt::format("{}, {:.0f} s left", text, std::max(progress.seconds * (1 / share - 1), 0.0)));
}

void watchJob(const std::stop_token& stop, const Job& job, const Context& context, bool withBar) {
    constexpr std::chrono::milliseconds beat{200};
    ProgressBar bar(context.err);
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any sleeper;
    std::size_t warned = 0;
    for (bool last = false; !last;) {
        last = sleeper.wait_for(lock, stop, beat, [&] { return stop.stop_requested(); });
        const Progress progress = job.progress();
        for (; warned < progress.warnings.size(); ++warned) {
            bar.clear();
            context.warn(progress.warnings[warned]);
        }
        if (withBar && !last)
            showProgress(progress, bar);
    }
}

} // namespace

Monitor::Monitor(const Job& job, const Context& context, bool withBar)
    : thread_(watchJob, std::cref(job), std::cref(context), withBar) {}

} // namespace sigmill::cli
