#include "sigmill/verifier.h"

#include "base/byte_cursor.h"
#include "keys/key_set.h"
#include "library/batch_input.h"
#include "library/settings.h"
#include "output/merge.h"
#include "pipeline/spare_chunks.h"
#include "run/engines.h"
#include "run/run.h"

namespace sigmill {
namespace {

Verifier::Result resultOf(Reason reason) {
    if (reason == Reason::None)
        return {Verifier::Verdict::Valid, {}};
    return {verdictOf(reason) == Verdict::Invalid ? Verifier::Verdict::Invalid : Verifier::Verdict::Error,
            name(reason)};
}

/// `codes`, if given, gets those of the rows.
Consumer rowsInto(const Verifier::TakeRow& take, VerdictSet only, std::vector<std::uint8_t>* codes) {
    const auto extract = [only](const Chunk& chunk, std::span<const Record> records, std::string& out) {
        for (const Record& record : records) {
            if (!only[static_cast<std::size_t>(record.verdict())])
                continue;
            putValue(out, record.reason);
            putText(out, chunk.sources[record.source]);
            putValue(out, record.line);
            putText(out, chunk.idOf(record));
            putText(out, chunk.keyName(record));
            putText(out, record.reason == Reason::None ? "" : detailOf(chunk, record).english());
        }
    };
    return {extract, [&take, codes](std::string_view rows) {
                for (ByteCursor cursor(asBytes(rows)); !cursor.rest().empty();) {
                    const auto code = cursor.value<std::uint8_t>();
                    take({cursor.text(), cursor.value<std::uint64_t>(), cursor.text(), cursor.text(),
                          Verifier::names()[code], cursor.text()});
                    if (codes != nullptr)
                        codes->push_back(code);
                }
            }};
}

std::vector<std::string> warningsOf(const Summary& summary, const KeySet* keys) {
    std::vector<std::string> warnings;
    for (const std::vector<Note>* notes : {&summary.inputFailures, &summary.warnings})
        for (const Note& note : *notes)
            warnings.push_back(note.english());
    for (const PassedOverKey& key : keys != nullptr ? keys->passedOver() : std::span<const PassedOverKey>())
        warnings.push_back("The key " + key.name + " is not used: " + key.why.english());
    return warnings;
}

Verifier::Report reportOn(const RunResult& result, const KeySet* keys, std::vector<std::uint8_t> codes) {
    const Conclusion& conclusion = result.conclusion;
    return {conclusion.ok(),
            static_cast<int>(conclusion.status),
            conclusion.sentence,
            summaryJson(result.summary(), conclusion),
            warningsOf(result.summary(), keys),
            std::move(codes)};
}

bool holdsForEveryCall(const OptionRow& row) {
    return row.kind != OptionRow::Kind::Output && row.name != "keys" && row.name != "shard";
}

} // namespace

struct Verifier::State {
    RunSpec spec;
    Paths keyPaths;
    bool isAtNow = false;
    Catalog catalog;
    KeptEngines engines{enginesOf(catalog)};
    std::shared_ptr<SpareChunks> spareChunks = std::make_shared<SpareChunks>();

    RunResult execute(Run& run) const {
        RunResult result = run.execute(engines.source());
        engines.learnFrom(result.summary());
        return result;
    }

    RunResult execute(const Batch& batch, std::vector<Consumer> consumers, const std::stop_token& stop) const {
        if (!spec.reading.keys)
            throw UsageError(Note("There are no keys to verify the records with."));
        RunSpec own = spec;
        own.input = std::bind_front(openBatch, std::cref(batch));
        own.job.consumers = std::move(consumers);
        own.job.spareChunks = spareChunks;
        Run run(std::move(own), stop);
        return execute(run);
    }
};

Verifier::Verifier(const std::vector<KeyFile>& keys) : Verifier(keys, {}) {}

Verifier::Verifier(const std::vector<KeyFile>& keys, const Options& options) {
    std::vector<StoredKeyFile> files;
    files.reserve(keys.size());
    for (const KeyFile& file : keys)
        files.push_back({std::string(file.content), std::string(file.name)});
    std::vector<Setting> settings{{"scheme", options.scheme},
                                  {"hash", options.hash},
                                  {"mgf1", options.mgf1},
                                  {"salt", options.salt},
                                  {"cross-check", options.crossCheck}};
    std::erase_if(settings, [](const Setting& setting) { return setting.value.empty(); });
    state_ = with({}, settings).state_;
    setKeys(state_->spec, files);
    state_->spec.job.devices = options.devices;
}

Verifier Verifier::with(const std::vector<StoredKeyFile>& keys, const std::vector<Setting>& settings) {
    return {std::make_unique<State>(), keys, settings};
}

Verifier::Verifier(std::unique_ptr<State> state, const std::vector<StoredKeyFile>& keys,
                   const std::vector<Setting>& settings)
    : state_(std::move(state)) {
    RunSpec& spec = state_->spec;
    applySettings(spec, settings, holdsForEveryCall, "--%1 is no option of a verifier, but of one run on files.");
    state_->isAtNow =
        std::ranges::any_of(settings, [](const Setting& one) { return one.name == "at" && one.value == "now"; });
    for (const std::string& id : spec.job.devices)
        if (engineKind(id) == EngineKind::Unknown && id != "auto" && id != "all")
            throw UsageError(Note("There is no device %1. Name auto, all, simd, openssl or opencl:N.", id));
    if (!keys.empty())
        setKeys(spec, keys);
    for (const StoredKeyFile& file : keys)
        state_->keyPaths.emplace_back(file.path);
    spec.check();
}

Verifier::Verifier(Verifier&&) noexcept = default;
Verifier& Verifier::operator=(Verifier&&) noexcept = default;
Verifier::~Verifier() = default;

Verifier::Outcome Verifier::verify(std::span<const Record> records) const {
    return verify(records, {});
}

Verifier::Outcome Verifier::verify(std::span<const Record> records, const std::stop_token& stop) const {
    const auto read = [records](std::size_t first, std::size_t end, const auto& add) {
        for (const Record& record : records.subspan(first, end - first))
            add({record.message, record.signature, record.key});
    };
    Outcome outcome;
    outcome.results.reserve(records.size());
    const Consumer results = reasonsInto([&outcome](std::span<const Reason> reasons) {
        std::ranges::transform(reasons, std::back_inserter(outcome.results), resultOf);
    });
    const RunResult result = state_->execute({records.size(), read}, {results}, stop);
    const Summary& summary = result.summary();
    if (summary.interrupted)
        throw Error(Note("Stopped before the end."));
    outcome.crossChecked = summary.agreement.crossChecked();
    outcome.wrongAnswer = summary.wrongAnswer;
    outcome.warnings = warningsOf(summary, state_->spec.reading.keys.get());
    return outcome;
}

Verifier::Report Verifier::verifyBatch(const Batch& batch, const TakeRow& takeFailure,
                                       const std::stop_token& stop) const {
    std::vector<std::uint8_t> codes;
    codes.reserve(batch.size);
    std::vector consumers{reasonsInto([&codes](std::span<const Reason> reasons) {
        const auto* first = reinterpret_cast<const std::uint8_t*>(reasons.data());
        codes.insert(codes.end(), first, first + reasons.size());
    })};
    if (takeFailure)
        consumers.push_back(rowsInto(
            takeFailure, VerdictSet(allVerdicts).reset(static_cast<std::size_t>(sigmill::Verdict::Valid)), nullptr));
    const RunResult result = state_->execute(batch, std::move(consumers), stop);
    return reportOn(result, state_->spec.reading.keys.get(), std::move(codes));
}

Verifier::Report Verifier::verifyFiles(const std::vector<std::string>& paths, const std::vector<Setting>& settings,
                                       const TakeRow& take, const std::stop_token& stop) const {
    if (paths.empty())
        throw UsageError(Note("There are no files to verify."));
    RunSpec spec = state_->spec;
    spec.signatures = {paths.begin(), paths.end()};
    // A verifier may live for days.
    spec.reading.now = ReadOptions().now;
    if (state_->isAtNow)
        spec.reading.at = spec.reading.now;
    applySettings(
        spec, settings, [&](const OptionRow& row) { return row.name != "keys" || !spec.reading.keys; },
        "--%1 cannot add to the keys of a verifier.");
    // Key files need no signature, and no output may replace one. Another machine may not have them.
    for (const std::filesystem::path& path : state_->keyPaths)
        if (std::error_code missing; is_regular_file(path, missing))
            spec.keys.push_back(path);
    std::vector<std::uint8_t> codes;
    if (take)
        spec.job.consumers = {rowsInto(take, spec.rows.only, &codes)};
    if (spec.out.empty())
        spec.rows.only = allVerdicts;
    try {
        Run run(std::move(spec), stop);
        const RunResult result = state_->execute(run);
        return reportOn(result, run.spec().reading.keys.get(), std::move(codes));
    } catch (const Stopped&) {
        return reportOn(RunResult(RunFacts{.summary = {.interrupted = true}}), nullptr, {});
    }
}

Verifier::Report Verifier::merge(const std::vector<std::string>& savedRuns, const std::vector<Setting>& settings,
                                 const std::stop_token& stop) {
    RunSpec outputs;
    applySettings(
        outputs, settings, [](const OptionRow& row) { return row.name == "report" || row.name == "save"; },
        "--%1 is no option of merge.");
    outputs.check();
    const RunResult result(mergeInto({savedRuns.begin(), savedRuns.end()}, outputs.report, outputs.save, stop));
    return reportOn(result, nullptr, {});
}

std::vector<Verifier::Device> Verifier::devices() {
    std::vector<Device> usable;
    for (const sigmill::Device& device : Catalog().list().devices)
        if (device.usable())
            usable.push_back({device.id, device.name, device.kind == DeviceKind::Gpu});
    return usable;
}

std::span<const Verifier::Names> Verifier::names() {
    static const auto table = [] {
        std::array<Names, reasonCount> all;
        std::ranges::transform(reasonTable, all.begin(), [](const ReasonFacts& facts) {
            return Names{name(facts.verdict), facts.name};
        });
        return all;
    }();
    return table;
}

} // namespace sigmill
