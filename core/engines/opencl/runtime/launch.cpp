#include "engines/opencl/runtime/launch.h"

#include <random>

namespace sigmill::opencl {

LaunchGuard::LaunchGuard(const KnownAnswers* canaries) : canaries_(canaries) {
    thread_local std::mt19937 random(std::random_device{}());
    stamp_ = static_cast<std::uint32_t>(random());
    if (!canaries)
        return;
    for (std::uint32_t& attempt : drawn_)
        attempt = static_cast<std::uint32_t>(random() % canaries->attempts.size());
    // Even canaries are valid, and odd ones invalid.
    drawn_.back() = drawn_[random() % (drawn_.size() - 1)] ^ 1U;
}

void LaunchGuard::check(bool stamped, std::span<const std::uint32_t> canaryVerdicts, std::uint32_t round) const {
    if (!stamped)
        throw WrongAnswer(Note(PHRASE("core", "A launch came back without its verdicts.")));
    for (std::size_t at = 0; canaries_ && at < drawn_.size(); ++at)
        if (canaryVerdicts[at] != verdictWord(canaries_->expected[drawn_[at]] != 0, round))
            throw WrongAnswer(Note(PHRASE("core", "A canary came back with the wrong verdict.")));
}

} // namespace sigmill::opencl
