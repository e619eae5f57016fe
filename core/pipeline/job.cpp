#include "pipeline/job.h"

#include "base/note.h"
#include "engines/openssl/openssl_engine.h"
#include "pipeline/device_selection.h"
#include "pipeline/worker.h"
#include "system/cores.h"

namespace sigmill {

std::optional<CrossCheck> parseCrossCheck(std::string_view text) {
    if (text == "auto")
        return CrossCheck::Auto;
    if (text == "all")
        return CrossCheck::All;
    return text == "off" ? std::optional(CrossCheck::Off) : std::nullopt;
}

/// The thread that calls `run` only supervises: it starts the workers and brings in devices.
class Job::Run {
public:
    Run(Input& input, EngineSource engines, JobOptions options)
        : input_(input), engines_(std::move(engines)), options_(std::move(options)),
          cores_(options_.cores > 0 ? options_.cores : usableCores()), pool_(cores_, input.totalBytes()),
          devices_(engines_, stats_, [this](std::exception_ptr failure) { abort(std::move(failure)); }) {}

    Summary run(const Sink& sink, const TextSink& textSink, const std::stop_token& stop) {
        stats_.start(input_.totalBytes());
        const std::stop_callback forwardStop(stop, [this] { abort(std::make_exception_ptr(Stopped())); });
        pipeline::JobContext job{input_, options_,   cores_, devices_, scheduler_,      pool_,
                                 stats_, reference_, sink,   textSink, end_.get_token()};
        supervise(job);
        devices_.join();
        for (pipeline::ChunkState& state : pool_.states())
            stats_.countKeys(state);
        pool_.states().clear();
        Summary summary = stats_.close(progress(), input_.report());
        try {
            const std::scoped_lock lock(mutex_);
            if (failure_)
                std::rethrow_exception(failure_);
        } catch (const Stopped&) {
            summary.interrupted = true;
        }
        return summary;
    }

    Progress progress() const {
        Progress progress;
        devices_.describe(progress);
        stats_.describe(progress);
        progress.openSslRate = reference_.ratePerCore() * cores_;
        return progress;
    }

private:
    void supervise(pipeline::JobContext& job) {
        constexpr std::chrono::milliseconds beat{10};
        pipeline::DeviceSelection selection(options_, engines_, devices_, stats_);
        std::jthread lister;
        std::vector<std::jthread> workers;
        guarded([&] {
            selection.start(job.stop);
            for (bool done = false; !done;) {
                while (workers.size() < cores_ + scheduler_.needs().waitingThreads)
                    workers.emplace_back([&] { work(job); });
                if (!lister.joinable() && selection.wantsMore(progress(), cores_))
                    lister = std::jthread([&](const std::stop_token& stop) { addOpenClDevices(selection, stop); });
                stats_.tick();
                std::unique_lock lock(mutex_);
                done = workerLeft_.wait_for(lock, beat, [&] { return workersGone_ == workers.size(); });
            }
            devices_.awaitOpening();
        });
    }

    void work(pipeline::JobContext& job) {
        guarded([&] { pipeline::Worker(job).run(); });
        const std::scoped_lock lock(mutex_);
        ++workersGone_;
        workerLeft_.notify_one();
    }

    void addOpenClDevices(pipeline::DeviceSelection& selection, const std::stop_token& stop) {
        try {
            selection.addOpenClDevices(stop);
        } catch (const std::exception& error) {
            if (!stop.stop_requested())
                stats_.warn(withCause(Note(PHRASE("core", "The OpenCL devices could not be listed.")), error));
        }
    }

    void guarded(const std::function<void()>& task) {
        try {
            task();
        } catch (...) {
            abort(std::current_exception());
        }
    }

    /// Ends the job. The first cause counts, since the others follow from it.
    void abort(std::exception_ptr cause) {
        {
            const std::scoped_lock lock(mutex_);
            if (!failure_)
                failure_ = std::move(cause);
        }
        end_.request_stop();
        pool_.close();
        devices_.halt();
    }

    Input& input_;
    const EngineSource engines_;
    const JobOptions options_;
    const unsigned cores_;

    std::mutex mutex_;
    std::condition_variable workerLeft_;
    std::size_t workersGone_ = 0;
    std::exception_ptr failure_;
    std::stop_source end_;

    pipeline::Reference reference_{makeOpenSslEngine()};
    pipeline::JobStats stats_;
    pipeline::OrderedChunkPool pool_;
    pipeline::DeviceSet devices_;
    pipeline::DeviceScheduler scheduler_{devices_, cores_};
};

Job::Job(Input& input, Catalog& catalog, JobOptions options)
    : Job(input, {std::bind_front(&Catalog::quickList, &catalog), std::bind_front(&Catalog::open, &catalog)},
          std::move(options)) {}

Job::Job(Input& input, EngineSource engines, JobOptions options)
    : run_(std::make_unique<Run>(input, std::move(engines), std::move(options))) {}

Job::~Job() = default;

Summary Job::run(const Sink& sink, const std::stop_token& stop) {
    return run_->run(sink, {}, stop);
}

Summary Job::runInto(const TextSink& sink, const std::stop_token& stop) {
    return run_->run({}, sink, stop);
}

Progress Job::progress() const {
    return run_->progress();
}

} // namespace sigmill
