#include "bench/file_stage.h"

#include "bench/pool_files.h"
#include "keys/load_keys.h"
#include "run/engines.h"

#include <utility>

namespace sigmill {
namespace {

Note firstWarning(const Summary& summary) {
    return summary.warnings.empty() ? Note() : summary.warnings.front();
}

/// Throws unless the device did all the work, and did it right.
void checkFileRun(const Summary& summary, const std::string& device) {
    checkDevices(summary);
    if (!summary.inputFailures.empty())
        throw EngineFailure(summary.inputFailures.front());
    for (const DeviceShare& share : summary.devices)
        if (share.id != device && share.records > 0)
            throw EngineFailure(firstWarning(summary));
}

} // namespace

std::uint64_t untimedRecords(const std::string& device) {
    constexpr std::uint64_t crossChecked = 10'000;
    constexpr std::uint64_t firstChunk = 1500;
    return (engineKind(device) == EngineKind::OpenSsl ? 0 : crossChecked) + firstChunk * usableCores();
}

EngineSource enginesAround(const std::shared_ptr<Engine>& engine, Catalog& catalog) {
    const KeptEngines engines(enginesOf(catalog));
    engines.keep(engine);
    return engines.source();
}

void checkDevices(const Summary& summary) {
    if (summary.wrongAnswer)
        throw WrongAnswer(firstWarning(summary));
    for (const DeviceShare& share : summary.devices)
        if (share.state == DeviceState::Failed)
            throw EngineFailure(firstWarning(summary));
}

PoolFile::PoolFile(const Pool& pool, const std::stop_token& stop, std::uint64_t fewestRecords)
    : file_(folder_.path() / "signatures") {
    records_ = (fewestRecords + pool.size() - 1) / pool.size() * pool.size();
    // Without a named format, every pass over the file would be recognised before the first record is read.
    options_.format = pool.spec().tokens ? "jwt" : "jsonl";
    options_.algorithm.scheme = pool.algorithm().scheme;
    const bool ownKeys = pool.keys().size() == pool.size();
    const PoolFormat lines = ownKeys ? PoolFormat::JsonLinesWithKeys : PoolFormat::JsonLines;
    writeSignatures(pool, pool.spec().tokens ? PoolFormat::Jwt : lines, records_, file_, stop);
    if (!ownKeys) {
        writeKeys(pool, folder_.path() / "keys.jwks", stop);
        options_.keys = loadKeys({folder_.path() / "keys.jwks"}, stop);
    }
}

RunSpec PoolFile::repeatedFor(double seconds) const {
    constexpr double unreachableRate = 2e8;
    const auto passes = static_cast<std::size_t>(unreachableRate * (seconds + 1) / static_cast<double>(records_)) + 1;
    return {.signatures = Paths(passes, file_), .reading = options_};
}

void measureFile(const Measurement& measurement, const PoolFile& file, Catalog& catalog) {
    const std::string& device = measurement.result.device;

    const Meter::Seconds window(measurement.repeatSeconds());
    Meter meter(1, benchRepeats, window, window / 2);
    std::stop_source end;
    const std::stop_callback forwardStop(measurement.stop, [&end] { end.request_stop(); });
    std::uint64_t released = 0;
    std::size_t inPool = 0;
    // Cores that began together finish their chunks together, so only a whole round of chunks has the true rate.
    const unsigned round = usableCores();
    unsigned chunks = 0;
    std::size_t unmetered = 0;
    const auto check = [&](std::span<const Reason> reasons) {
        for (const Reason reason : reasons) {
            const bool valid = measurement.pool.valid(inPool);
            if (reason != (valid ? Reason::None : Reason::Mismatch))
                throw wrongVerdict(valid);
            inPool = inPool + 1 < measurement.pool.size() ? inPool + 1 : 0;
        }
        unmetered += reasons.size();
        if ((released += reasons.size()) > untimedRecords(device) && chunks++ % round == 0)
            meter.add(0, std::exchange(unmetered, 0));
        if (meter.finished())
            end.request_stop();
    };
    RunSpec spec = file.repeatedFor(measurement.seconds);
    spec.job = {.devices = {device}, .consumers = {reasonsInto(check)}, .watch = [&](const Progress&) {
                    measurement.show(meter.rates());
                }};
    const Summary summary = summaryOf(std::move(spec), enginesAround(measurement.engine, catalog), end.get_token());
    throwIfStopped(measurement.stop);
    checkFileRun(summary, device);
    for (const DeviceShare& share : summary.devices)
        if (share.id == device)
            measurement.result.variant = share.variant;
}

} // namespace sigmill
