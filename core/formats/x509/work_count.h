#pragma once

#include "input/reader.h"

#include <future>
#include <utility>

namespace sigmill {

/// Lets a reader wait, once, for the work that it has handed out.
class WorkCount {
public:
    /// The work counts as ended once it is destroyed, whether it ran, threw or was dropped.
    ReaderWork track(ReaderWork work) {
        auto run = std::make_shared<std::pair<Share, ReaderWork>>(share_, std::move(work));
        return [run = std::move(run)](RecordBuilder& records) mutable { std::exchange(run, nullptr)->second(records); };
    }

    /// Throws Stopped, since some of the work may then be undone.
    void awaitAll(const std::stop_token& stop) {
        share_.reset();
        allEnded_.wait();
        throwIfStopped(stop);
    }

private:
    /// The future becomes ready when the promise's last owner lets go of it.
    using Share = std::shared_ptr<std::promise<void>>;

    Share share_ = std::make_shared<std::promise<void>>();
    std::future<void> allEnded_ = share_->get_future();
};

} // namespace sigmill
