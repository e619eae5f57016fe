#include "pipeline/job.h"

#include "base/note.h"
#include "engines/openssl/openssl_engine.h"
#include "pipeline/device_selection.h"
#include "pipeline/worker.h"
#include "system/cores.h"

namespace sigmill {

std::optional<CrossCheck> parseCrossCheck(std::string_view text) {
    const auto* found = std::ranges::find(crossCheckNames, text);
    return found != crossCheckNames.end() ? std::optional(static_cast<CrossCheck>(found - crossCheckNames.begin()))
                                          : std::nullopt;
}

Consumer reasonsInto(std::function<void(std::span<const Reason>)> take) {
    return {[](const Chunk&, std::span<const Record> records, std::string& out) {
                for (const Record& record : records)
                    out += static_cast<char>(record.reason);
            },
            [take = std::move(take)](std::string_view reasons) {
                take({reinterpret_cast<const Reason*>(reasons.data()), reasons.size()});
            }};
}

namespace {

/// The thread that calls `run` only supervises: it starts the workers and brings in devices.
class Job {
public:
    Job(Input& input, const EngineSource& engines, const JobOptions& options)
        : input_(input), engines_(engines), options_(options),
          cores_(options_.cores > 0 ? options_.cores : usableCores()),
          pool_(cores_, input.totalBytes(), options.spareChunks.get()),
          devices_(engines_, stats_, [this](std::exception_ptr failure) { abort(std::move(failure)); }) {}

    Summary run(const std::stop_token& stop) {
        const std::stop_callback forwardStop(stop, [this] { abort(std::make_exception_ptr(Stopped())); });
        pipeline::Delivery delivery(options_, stats_, end_.get_token());
        pipeline::JobContext job{input_, options_, cores_,     devices_, scheduler_,
                                 pool_,  stats_,   reference_, delivery, end_.get_token()};
        supervise(job);
        devices_.join();
        for (pipeline::ChunkState& state : pool_.states()) {
            stats_.countKeys(state);
            if (options_.spareChunks)
                options_.spareChunks->giveBack(std::move(state.chunk));
        }
        pool_.states().clear();
        Summary summary = stats_.close(progress(), input_.report());
        summary.failures = delivery.takeFailures();
        if (options_.watch)
            options_.watch(summary);
        try {
            const std::scoped_lock lock(mutex_);
            if (failure_)
                std::rethrow_exception(failure_);
        } catch (const Stopped&) {
            summary.interrupted = true;
        }
        return summary;
    }

private:
    Progress progress() const {
        Progress progress;
        devices_.describe(progress);
        stats_.describe(progress);
        progress.openSslRate = reference_.ratePerCore() * cores_;
        return progress;
    }

    void supervise(pipeline::JobContext& job) {
        constexpr std::chrono::milliseconds beat{10};
        pipeline::DeviceSelection selection(options_, engines_, devices_, stats_);
        std::jthread lister;
        std::vector<std::jthread> workers;
        guarded([&] {
            selection.start(job.stop);
            // A thread costs more to start than a few records take.
            constexpr std::uint64_t bytesPerFirstWorker = 16 << 10;
            std::uint64_t mostWorkers = input_.totalBytes().value_or(UINT64_MAX) / bytesPerFirstWorker + 1;
            for (bool done = false; !done; mostWorkers = UINT64_MAX) {
                while (workers.size() <
                       std::min<std::uint64_t>(cores_ + scheduler_.needs().waitingThreads, mostWorkers))
                    workers.emplace_back([&] { work(job); });
                const Progress now = progress();
                if (options_.watch)
                    options_.watch(now);
                if (!lister.joinable() && selection.wantsMore(now, cores_))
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
    const EngineSource& engines_;
    const JobOptions& options_;
    const unsigned cores_;

    std::mutex mutex_;
    std::condition_variable workerLeft_;
    std::size_t workersGone_ = 0;
    std::exception_ptr failure_;
    std::stop_source end_;

    pipeline::Reference reference_{makeOpenSslEngine()};
    pipeline::JobStats stats_{input_.totalBytes()};
    pipeline::OrderedChunkPool pool_;
    pipeline::DeviceSet devices_;
    pipeline::DeviceScheduler scheduler_{devices_, cores_};
};

} // namespace

Summary runJob(Input& input, const EngineSource& engines, const JobOptions& options, const std::stop_token& stop) {
    return Job(input, engines, options).run(stop);
}

} // namespace sigmill
