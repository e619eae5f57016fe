#include "formats/x509/object_pass.h"

#include "input/record_builder.h"

#include <utility>

namespace sigmill {

ReaderWork ObjectPass::next(const Request& request) {
    if (ended_)
        return {};
    if (auto taken = runs_ < mostRuns_ ? feed_.nextOfPass(request.stop) : nullptr) {
        ++runs_;
        // A run counts as ended once it is destroyed, whether its work ran, threw or was dropped.
        std::shared_ptr<ObjectRun> run(taken.get(), [this, taken](ObjectRun*) mutable {
            taken.reset();
            const std::scoped_lock lock(mutex_);
            ++endedRuns_;
            runEnded_.notify_all();
        });
        return [this, run = std::move(run)](RecordBuilder& records) mutable {
            visitAll(*std::exchange(run, nullptr), records.stop());
        };
    }
    std::unique_lock lock(mutex_);
    runEnded_.wait(lock, [this] { return endedRuns_ == runs_; });
    if (request.stop.stop_requested())
        throw Stopped();
    feed_.rewind();
    ended_ = true;
    return {};
}

void ObjectPass::visitAll(ObjectRun& run, const std::stop_token& stop) const {
    run.load(stop);
    const Visit visit = startRun_();
    for (const ObjectRun::Item& item : run.items()) {
        try {
            visit(run[item]);
        } catch (const Error&) {
            continue;
        }
    }
}

} // namespace sigmill
