#include "sigmill/verifier.h"

#include "input/record_builder.h"
#include "keys/load_keys.h"
#include "pipeline/job.h"

#include <map>
#include <mutex>

namespace sigmill {
namespace {

/// A caller's records as the pipeline's input.
class MemoryInput final : public Input {
public:
    MemoryInput(std::span<const Verifier::Record> records, const ReadOptions& options)
        : unread_(records), total_(records.size()), options_(options) {}

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        std::unique_lock lock(mutex_);
        if (unread_.empty())
            return false;
        const auto records = unread_.first(std::min(wanted, unread_.size()));
        unread_ = unread_.subspan(records.size());
        chunk.sequence = chunks_++;
        lock.unlock();

        chunk.clear();
        RecordBuilder builder(chunk, options_, std::move(stop));
        builder.setSource("memory");
        builder.account(records.size());
        for (const Verifier::Record& record : records)
            builder.add(
                {.signature = asBytes(record.signature), .content = asBytes(record.message), .keyName = record.key});
        return true;
    }

    std::optional<std::uint64_t> totalBytes() const override { return total_; }
    std::vector<std::filesystem::path> files() const override { return {}; }
    InputReport report() const override { return {}; }

private:
    std::mutex mutex_;
    std::span<const Verifier::Record> unread_;
    std::uint64_t chunks_ = 0;
    std::size_t total_;
    const ReadOptions& options_;
};

/// Opens each device once, and refuses it for good after a wrong answer. Thread-safe.
class KeptEngines {
public:
    EngineSource source() {
        return {std::bind_front(&Catalog::list, &catalog_), std::bind_front(&KeptEngines::open, this)};
    }

    void learnFrom(const Summary& summary) {
        const std::scoped_lock lock(mutex_);
        for (const DeviceShare& share : summary.devices) {
            if (share.state == DeviceState::Wrong)
                engines_[share.id] = nullptr;
            else if (share.state == DeviceState::Failed)
                std::erase_if(engines_, [&](const auto& kept) { return kept.first == share.id && kept.second; });
        }
    }

private:
    std::shared_ptr<Engine> open(const std::string& id, const std::string& variant, const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        if (!engines_.contains(id)) {
            lock.unlock();
            auto engine = catalog_.open(id, variant, stop);
            lock.lock();
            engines_.try_emplace(id, std::move(engine));
        }
        if (!engines_[id])
            throw EngineFailure(Note("It gave a wrong answer in an earlier batch."));
        return engines_[id];
    }

    Catalog catalog_;
    std::mutex mutex_;
    /// Null for a device that is refused.
    std::map<std::string, std::shared_ptr<Engine>> engines_;
};

/// None for an empty value.
template <typename Parse>
auto parseLibraryOption(std::string_view option, const std::string& value, Parse parse) {
    const auto parsed = parse(value);
    if (!parsed && !value.empty())
        throw Error(Note("The option %1 cannot be \"%2\".", option, value));
    return parsed;
}

std::shared_ptr<const KeySet> keySetOf(const std::vector<Verifier::KeyFile>& files) {
    KeySetBuilder builder;
    for (const Verifier::KeyFile& file : files)
        addKeys(builder, file.content, file.name);
    auto keys = std::move(builder).finish();
    if (keys->empty())
        throw Error(keys->passedOver().empty() ? Note("There is no usable key.") : keys->passedOver().front().why);
    return keys;
}

Verifier::Result resultOf(const Record& record) {
    if (record.verdict() == Verdict::Valid)
        return {Verifier::Verdict::Valid, {}};
    return {record.verdict() == Verdict::Invalid ? Verifier::Verdict::Invalid : Verifier::Verdict::Error,
            name(record.reason)};
}

} // namespace

struct Verifier::State {
    ReadOptions reading;
    JobOptions job;
    KeptEngines engines;
};

Verifier::Verifier(const std::vector<KeyFile>& keys) : Verifier(keys, {}) {}

Verifier::Verifier(const std::vector<KeyFile>& keys, const Options& options) : state_(std::make_unique<State>()) {
    state_->reading.keys = keySetOf(keys);
    state_->reading.algorithm = {.scheme = parseLibraryOption("scheme", options.scheme, parseScheme),
                                 .hash = parseLibraryOption("hash", options.hash, parseHash),
                                 .mgf1 = parseLibraryOption("mgf1", options.mgf1, parseHash),
                                 .salt = parseLibraryOption("salt", options.salt, parseSalt)};
    state_->job.devices = options.devices;
    state_->job.crossCheck =
        parseLibraryOption("crossCheck", options.crossCheck, parseCrossCheck).value_or(CrossCheck::Auto);
}

Verifier::Verifier(Verifier&&) noexcept = default;
Verifier& Verifier::operator=(Verifier&&) noexcept = default;
Verifier::~Verifier() = default;

Verifier::Outcome Verifier::verify(std::span<const Record> records) const {
    Outcome outcome;
    outcome.results.reserve(records.size());
    MemoryInput input(records, state_->reading);
    const Summary summary = Job(input, state_->engines.source(), state_->job).run([&outcome](const Chunk& chunk) {
        for (const auto& record : chunk.records)
            outcome.results.push_back(resultOf(record));
    });
    state_->engines.learnFrom(summary);
    outcome.crossChecked = summary.agreement.crossChecked();
    outcome.wrongAnswer = summary.wrongAnswer;
    for (const Note& warning : summary.warnings)
        outcome.warnings.push_back(warning.english());
    for (const PassedOverKey& key : state_->reading.keys->passedOver())
        outcome.warnings.push_back("The key " + key.name + " is not used: " + key.why.english());
    return outcome;
}

} // namespace sigmill
