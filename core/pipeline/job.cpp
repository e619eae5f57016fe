#include "pipeline/job.h"

#include "base/cause.h"
#include "engines/openssl/openssl_engine.h"
#include "pipeline/line_up.h"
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
          cores_(options_.cores > 0 ? options_.cores : usableCores()), conveyor_(cores_, input.totalBytes()),
          crew_(engines_, cores_, [this](std::exception_ptr failure) { abort(std::move(failure)); }) {}

    Summary run(const Sink& sink, const TextSink& textSink, const std::stop_token& stop) {
        ledger_.start(input_.totalBytes());
        const std::stop_callback forwardStop(stop, [this] { abort(std::make_exception_ptr(Stopped())); });
        pipeline::Workshop shop{input_,  options_,   cores_, crew_,    conveyor_,
                                ledger_, reference_, sink,   textSink, end_.get_token()};
        supervise(shop);
        crew_.disband();
        for (pipeline::Parcel& parcel : conveyor_.parcels())
            ledger_.countKeys(parcel);
        conveyor_.parcels().clear();
        Summary summary = ledger_.close(input_.report());
        describeDevices(summary);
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
        ledger_.describe(progress);
        describeDevices(progress);
        return progress;
    }

private:
    void supervise(pipeline::Workshop& shop) {
        constexpr std::chrono::milliseconds beat{10};
        pipeline::LineUp lineUp(options_, engines_, crew_, ledger_);
        std::jthread recruiter;
        std::vector<std::jthread> workers;
        guarded([&] {
            lineUp.start(shop.stop);
            for (bool done = false; !done;) {
                while (workers.size() < cores_ + crew_.needs().waitingThreads)
                    workers.emplace_back([&] { work(shop); });
                const Progress now = progress();
                conveyor_.useCores(lineUp.coresToUse(now, cores_));
                if (!recruiter.joinable() && lineUp.wantsMore(now, cores_))
                    recruiter = std::jthread([&](const std::stop_token& stop) { recruit(lineUp, stop); });
                ledger_.tick();
                std::unique_lock lock(mutex_);
                done = workerLeft_.wait_for(lock, beat, [&] { return workersGone_ == workers.size(); });
            }
            crew_.awaitOpening();
        });
    }

    void work(pipeline::Workshop& shop) {
        guarded([&] { pipeline::Worker(shop).run(); });
        const std::scoped_lock lock(mutex_);
        ++workersGone_;
        workerLeft_.notify_one();
    }

    void recruit(pipeline::LineUp& lineUp, const std::stop_token& stop) {
        try {
            lineUp.recruit(stop);
        } catch (const std::exception& error) {
            if (!stop.stop_requested())
                crew_.warn(withCause(Note(PHRASE("core", "The OpenCL devices could not be listed.")), error));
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
        conveyor_.close();
        crew_.halt();
    }

    void describeDevices(Progress& progress) const {
        crew_.describe(progress);
        progress.openSslRate = reference_.ratePerCore() * cores_;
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
    pipeline::Ledger ledger_;
    pipeline::Conveyor conveyor_;
    pipeline::Crew crew_;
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
