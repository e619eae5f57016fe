#include "work/verification.h"

#include "bench/pool_input.h"
#include "formats/covers_file.h"
#include "keys/load_keys.h"
#include "output/verdict_writer.h"
#include "work/timed_input.h"

#include <QScopeGuard>

#include <algorithm>

namespace sigmill::gui {
namespace {

/// The demo's records repeat, so a few thousand of them show all that there is to see.
constexpr StoreLimits demoLimits{.unremarkable = demoPool().size, .failures = 20'000};

/// One thread hashes this much in about 20 ms.
constexpr std::uint64_t alwaysHashedBytes = 16 << 20;

} // namespace

bool canBeReadTwice(const std::filesystem::path& path) {
    std::error_code error;
    return path != "-" && !std::filesystem::is_other(path, error);
}

bool Request::repeatable() const {
    return !demo() && std::ranges::all_of(keys, canBeReadTwice) && std::ranges::all_of(signatures, canBeReadTwice);
}

void Request::protectInputs(const std::filesystem::path& path) const {
    const auto covers = [&](const std::filesystem::path& input) { return coversFile(input, path); };
    if (std::filesystem::exists(path) && (std::ranges::any_of(keys, covers) || std::ranges::any_of(signatures, covers)))
        throw Error(Note(PHRASE("core", "%1 is one of the inputs, so it is not overwritten. Choose another name."),
                         path.string()));
}

Verification::Verification(Request request)
    : request_(std::move(request)), records_(request_.demo() ? demoLimits : StoreLimits{}) {}

std::unique_ptr<Input> Verification::open(const std::stop_token& stop) {
    if (request_.demo())
        return std::make_unique<TimedInput>(repeatPool(std::make_shared<Pool>(demoPool(request_.demoKeys), stop), {}),
                                            std::chrono::duration<double>(request_.demoSeconds));
    ReadOptions reading = request_.reading;
    reading.keepEvidence = true;
    if (!request_.keys.empty()) {
        reading.keys = loadKeys(request_.keys, stop, keyDigests_);
        const std::scoped_lock lock(mutex_);
        keys_ = reading.keys;
    }
    if (request_.repeatable() && request_.report.empty()) {
        std::unique_ptr<Input> unhashed = openInput(request_.signatures, reading);
        hashedInputs_ = unhashed->totalBytes().value_or(0) <= alwaysHashedBytes;
        if (!hashedInputs_)
            return unhashed;
    }
    reading.digests = inputDigests_;
    return openInput(request_.signatures, std::move(reading));
}

void Verification::run(const EngineSource& engines, const std::stop_token& stop) {
    const std::unique_ptr<Input> input = open(stop);
    std::optional<VerdictWriter> writer;
    if (!request_.out.empty()) {
        request_.protectInputs(request_.out);
        writer.emplace(request_.out);
    }
    Job job(*input, engines,
            {.devices = request_.devices,
             .waitForDevices = false,
             .crossCheck = request_.crossCheck,
             // Otherwise records are diagnosed when they are looked at, which holds up no device.
             .explain = writer.has_value(),
             .keys = keys()});
    watch(&job);
    const auto unwatch = qScopeGuard([this] { watch(nullptr); });
    const Sink sink = [&](const Chunk& chunk) {
        records_.add(chunk);
        if (writer)
            writer->write(chunk);
    };
    auto summary = std::make_shared<Summary>(job.run(sink, stop));
    // A key file among a folder's signatures deserves no remark if it was loaded.
    std::erase_if(summary->remarks, [&](const Note& remark) {
        return remark.values.size() == 1 &&
               std::ranges::count(request_.keys, std::filesystem::path(remark.values.front())) > 0;
    });
    if (writer && !summary->interrupted)
        writer->commit();
    const std::scoped_lock lock(mutex_);
    summary_ = std::move(summary);
}

void Verification::watch(const Job* job) {
    const std::scoped_lock lock(mutex_);
    if (job_ != nullptr)
        last_ = summary_ ? static_cast<const Progress&>(*summary_) : job_->progress();
    job_ = job;
}

std::shared_ptr<const KeySet> Verification::keys() const {
    const std::scoped_lock lock(mutex_);
    return keys_;
}

Inspection Verification::inspect(std::size_t place) const {
    const Chunk chunk = records_.record(place);
    return sigmill::inspect(chunk, chunk.records.front(), keys().get());
}

Progress Verification::progress() const {
    const std::scoped_lock lock(mutex_);
    return job_ != nullptr ? job_->progress() : last_;
}

std::shared_ptr<const Summary> Verification::summary() const {
    const std::scoped_lock lock(mutex_);
    return summary_;
}

EngineSource enginesOf(const std::shared_ptr<Catalog>& catalog) {
    return {[catalog](const std::stop_token& stop) { return catalog->list(stop); },
            [catalog](const std::string& id, const std::string& variant, const std::stop_token& stop) {
                return catalog->open(id, variant, stop);
            }};
}

} // namespace sigmill::gui
