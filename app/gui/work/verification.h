#pragma once

#include "bench/pool.h"
#include "keys/key_set.h"
#include "output/record_list.h"
#include "output/run_facts.h"
#include "work/evidence_cache.h"
#include "work/request.h"

namespace sigmill::gui {

/// How a demo's verdicts compare with what it signed.
struct DemoScore {
    /// The forgeries among the records that were verified.
    std::uint64_t planted = 0;
    /// Those were found invalid, and all others valid.
    bool exact = false;
};

/// For a run over repetitions of `pool`.
DemoScore scoreOf(const Pool& pool, const Summary& summary, const RecordList& listed);

/// One run of the Verify page, live or opened from its file. The worker thread calls `run`, while the window reads
/// the rest.
class Verification {
public:
    explicit Verification(Request request);
    /// A saved run, or all of its shares. Throws Error and Stopped.
    static std::shared_ptr<Verification> open(const Paths& shares, const std::stop_token& stop);

    /// Verifies, diagnoses the first invalid records, and adds the run to the history unless it is the demo or has
    /// pasted text. Throws Error and Stopped.
    void run(const EngineSource& engines, const std::stop_token& stop);

    const Request& request() const { return request_; }
    bool reopened() const { return reopened_; }
    const RecordList& records() const { return *records_; }
    Progress progress() const { return copyOf(last_); }
    bool hadWrongAnswer() const { return copyOf(last_.wrongAnswer); }
    /// Whether the charts have changed since the last call.
    bool sample();
    std::vector<RateSample> samples() const { return copyOf(samples_); }
    /// Whether every record so far is listed.
    bool listsAll() const { return records_->size() >= progress().counts.records(); }

    /// Null until the input is open. They have the hashes, the keys and the summary once there is a `summary`.
    std::shared_ptr<const RunFacts> facts() const { return copyOf(facts_); }
    /// Null until the job has ended, and if it threw.
    std::shared_ptr<const Summary> summary() const;
    /// Once the demo has a summary.
    DemoScore demoScore() const { return scoreOf(*pool_, *summary(), *records_); }
    /// Why the run could not be added to the history.
    Note saveProblem() const { return copyOf(saveProblem_); }
    /// Once there is a summary: whether the inputs were hashed as they were read, which a report needs. Hashing would
    /// slow a large run, so that does it only if it is to write a report or cannot be repeated.
    bool hashedInputs() const { return hashedInputs_; }

    EvidenceCache& evidence() const { return evidence_; }
    /// Null if the input brings its own. A reopened run loads them now, and throws Error and Stopped.
    std::shared_ptr<const KeySet> keys(const std::stop_token& stop) const;

private:
    RunSpec spec() const;
    template <typename Member>
    Member copyOf(const Member& guarded) const {
        const std::scoped_lock lock(mutex_);
        return guarded;
    }

    const Request request_;
    bool reopened_ = false;
    std::shared_ptr<RecordList> records_;
    std::shared_ptr<const Pool> pool_;
    mutable EvidenceCache evidence_;
    std::atomic<bool> hashedInputs_ = true;

    mutable std::mutex mutex_;
    mutable std::shared_ptr<const KeySet> keys_;
    Progress last_;
    std::vector<RateSample> samples_;
    bool hasNewSamples_ = false;
    std::shared_ptr<const RunFacts> facts_;
    bool ended_ = false;
    Note saveProblem_;
};

} // namespace sigmill::gui
