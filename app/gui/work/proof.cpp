#include "work/proof.h"

#include "base/encoding.h"
#include "base/json_writer.h"
#include "bench/pool_files.h"
#include "bench/pool_input.h"
#include "run/engines.h"
#include "run/run.h"
#include "system/atomic_file.h"
#include "system/folders.h"

#include <algorithm>
#include <mutex>
#include <set>

namespace sigmill::gui {
namespace {

/// Does the arithmetic on a sound engine, and then turns every no into a yes.
class FaultyEngine : public Engine {
public:
    explicit FaultyEngine(std::shared_ptr<Engine> sound) : sound_(std::move(sound)) {}

    const Device& device() const override { return device_; }
    bool supports(Shape shape) const override { return sound_->supports(shape); }
    void prepare(Shape shape, std::stop_token stop) override { sound_->prepare(shape, std::move(stop)); }
    BatchHint batchHint(Shape shape) const override { return sound_->batchHint(shape); }
    std::string variant(const Work&) const override { return "faulty"; }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        sound_->verify(work, accepted, std::move(stop));
        std::ranges::fill(accepted, 1);
        const std::scoped_lock lock(mutex_);
        for (const std::uint32_t attempt : work.attempts)
            seen_.emplace(asText(work.batch.resolved(work.batch[attempt]).first));
    }

    /// Once the job has ended.
    bool hasSeen(ByteView signature) const { return seen_.contains(std::string(asText(signature))); }

private:
    std::shared_ptr<Engine> sound_;
    Device device_{.id = "opencl:drill", .name = "Simulated GPU", .kind = DeviceKind::Gpu};
    std::mutex mutex_;
    std::set<std::string> seen_;
};

} // namespace

std::shared_ptr<const Pool> signedExample(KeyType keyType) {
    return std::make_shared<Pool>(
        PoolSpec{.size = 1, .keyCount = 1, .keyType = keyType, .message = [](const Pool&, std::size_t) {
                     return std::string(exampleMessage);
                 }});
}

Summary checkMessage(const Pool& example, std::string_view message, const std::string& device,
                     const EngineSource& engines, const std::stop_token& stop) {
    const TemporaryFolder folder;
    const std::filesystem::path keys = folder.path() / "keys.jwks";
    const std::filesystem::path record = folder.path() / "example.jsonl";
    writeKeys(example, keys, stop);
    JsonWriter json;
    json.beginObject().member("key", Pool::keyName(0)).member("scheme", name(example.algorithm().scheme));
    json.member("message", message).member("signature", toBase64(example.signature(0)));
    replaceFile(record, json.endObject().takeLine());

    Summary summary =
        summaryOf({.signatures = {record}, .keys = {keys}, .job = {.devices = {device}, .crossCheck = CrossCheck::All}},
                  engines, stop);
    if (summary.interrupted)
        throw Stopped();
    if (!summary.inputFailures.empty())
        throw Error(summary.inputFailures.front());
    return summary;
}

std::size_t DrillResult::forged(bool Entry::*also, std::size_t first) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(std::span(records).first(std::min(first, records.size())),
                              [also](const Entry& one) { return one.forged && one.*also; }));
}

DrillResult runDrill(const EngineSource& engines, const std::stop_token& stop, CrossCheck crossCheck) {
    const auto pool = std::make_shared<Pool>(PoolSpec{.size = 400, .keyCount = 4, .invalid = 0.1}, stop);
    const auto faulty = std::make_shared<FaultyEngine>(engines.open(openSslId, {}, stop));
    const KeptEngines withFaulty(engines);
    withFaulty.keep(faulty);
    DrillResult result;
    const auto count = [&](std::span<const Reason> reasons) {
        for (const Reason reason : reasons)
            result.records.push_back({.forged = !pool->valid(result.records.size()), .valid = reason == Reason::None});
    };
    result.summary = summaryOf(
        {.job = {.devices = {faulty->device().id}, .crossCheck = crossCheck, .consumers = {reasonsInto(count)}},
         .input = [&](const ReadOptions&) { return repeatPool(pool, pool->size()); }},
        withFaulty.source(), stop);
    if (result.summary.interrupted)
        throw Stopped();
    for (std::size_t index = 0; index < result.records.size(); ++index)
        result.records[index].metDevice = faulty->hasSeen(pool->signature(index));
    return result;
}

} // namespace sigmill::gui
