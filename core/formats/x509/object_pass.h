#pragma once

#include "formats/x509/object_feed.h"
#include "formats/x509/work_count.h"

namespace sigmill {

/// One pass over all of a feed's objects that yields no records. The job's workers do it side by side, in any order.
class ObjectPass {
public:
    /// An Error from it passes over that object, which becomes an error when its turn comes as a record. Each run gets
    /// a copy, which can then have state without a lock.
    using Visit = std::function<void(const EncodedObject&)>;

    /// Ends after `mostRuns`.
    ObjectPass(ObjectFeed& feed, Visit visit, std::size_t mostRuns = SIZE_MAX)
        : feed_(feed), visit_(std::move(visit)), mostRuns_(mostRuns) {}

    /// The next part of the pass. After the last it waits for all to end, rewinds the feed and gives no more work.
    /// Throws only Stopped.
    ReaderWork next(const Request& request);
    /// How many runs it has handed out. Any thread may ask.
    std::size_t runs() const { return runs_; }

private:
    ObjectFeed& feed_;
    Visit visit_;
    std::size_t mostRuns_;
    std::atomic<std::size_t> runs_ = 0;
    bool ended_ = false;
    WorkCount works_;
};

} // namespace sigmill
