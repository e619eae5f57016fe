#include "pipeline/rig.h"

#include "base/byte_cursor.h"
#include "engines/openssl/openssl_engine.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

namespace sigmill::test {
namespace {

Device scriptedDevice(const std::string& id, const Script& script) {
    return {.id = id, .name = "Scripted " + id, .kind = script.kind};
}

class ScriptedEngine final : public Engine {
public:
    ScriptedEngine(const std::string& id, Script script)
        : device_(scriptedDevice(id, script)), script_(std::move(script)) {}

    const Device& device() const override { return device_; }
    bool supports(Shape shape) const override {
        return shape.sizeClass != 0 && shape.sizeClass <= script_.largestSizeClass;
    }
    BatchHint batchHint(Shape) const override { return script_.batchHint; }
    std::string variant(const Work&) const override { return "scripted"; }
    bool wantsText(Shape, unsigned) const override { return script_.takesText; }
    std::vector<EngineIncident> takeIncidents() override { return std::exchange(script_.incidents, {}); }

    void prepare(Shape, std::stop_token stop) override {
        if (script_.prepare)
            script_.prepare(stop);
    }

    void verify(const Work& work, ByteSpan accepted, std::stop_token stop) override {
        // Its own hashing, which leaves the batch as it is.
        Batch hashed = work.fromText ? work.batch : Batch();
        hashed.resolveAll();
        honest_->verify({work.fromText ? hashed : work.batch, work.shape, work.attempts}, accepted, stop);
        if (script_.verify)
            script_.verify({calls_++, work, accepted, stop});
    }

private:
    Device device_;
    Script script_;
    std::shared_ptr<Engine> honest_ = makeOpenSslEngine();
    std::atomic<unsigned> calls_ = 0;
};

} // namespace

void hangUntil(const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, stop, [] { return false; });
    throw Stopped();
}

std::shared_ptr<const Pool> smallPool() {
    static const auto pool = std::make_shared<Pool>(PoolSpec{.size = 499, .bits = 512, .keyCount = 3, .invalid = 0.1});
    return pool;
}

EngineSource Rig::engines() {
    const auto list = [this](const std::stop_token&) {
        ++listings;
        DeviceList found{.advice = advice};
        for (const auto& [id, script] : devices)
            found.devices.push_back(scriptedDevice(id, script));
        return found;
    };
    const auto open = [this](const std::string& id, const std::string& variant,
                             const std::stop_token& halt) -> std::shared_ptr<Engine> {
        const auto found = devices.find(id);
        if (found == devices.end())
            return Catalog().open(id, variant, halt);
        if (found->second.open)
            found->second.open(halt);
        return std::make_shared<ScriptedEngine>(id, found->second);
    };
    return {list, open};
}

Summary Rig::run(std::optional<std::uint64_t> count) {
    return run(*repeatPool(pool, count));
}

Summary Rig::run(Input& input) {
    const auto extract = [](const Chunk&, std::span<const Record> records, std::string& out) {
        for (const Record& record : records) {
            putValue(out, record.line);
            putValue(out, record.verdict());
        }
    };
    const auto take = [this](std::string_view extracted) {
        const std::uint64_t before = released;
        for (ByteCursor cursor(asBytes(extracted)); !cursor.rest().empty();) {
            const std::uint64_t number = released++;
            outOfOrder += cursor.value<std::uint64_t>() != number + 1;
            wrongVerdicts +=
                cursor.value<Verdict>() != (pool->valid(number % pool->size()) ? Verdict::Valid : Verdict::Invalid);
        }
        if (onChunk)
            onChunk(released - before);
    };
    JobOptions checked = options;
    checked.consumers.push_back({extract, take});
    return runJob(input, engines(), checked, stop.get_token());
}

DeviceShare shareOf(const Progress& progress, std::string_view id) {
    const auto found = std::ranges::find(progress.devices, id, &DeviceShare::id);
    return found == progress.devices.end() ? DeviceShare() : *found;
}

std::uint64_t decidedRecords(const Progress& progress) {
    std::uint64_t records = 0;
    for (const DeviceShare& device : progress.devices)
        records += device.records;
    return records;
}

bool mentions(const std::vector<Note>& notes, std::string_view words) {
    return std::ranges::any_of(notes,
                               [&](const Note& note) { return note.english().find(words) != std::string::npos; });
}

} // namespace sigmill::test
