#include "bench/estimate.h"

#include <algorithm>

namespace sigmill {
namespace {

/// The quickest variant's rate with no reading at all, or 0.
double memoryRate(const BenchResult& result, const BenchResults& machine) {
    double rate = 0;
    for (const BenchResult& other : machine.results) {
        BenchResult asFile = other;
        asFile.stage = Stage::File;
        if (other.stage == Stage::Memory && other.isSameDevice(result) && asFile.isComparableTo(result))
            rate = std::max(rate, other.perSecond);
    }
    return rate;
}

/// The device's result on tokens under recurring keys of the smallest size that is not below the share's, or null.
const BenchResult* nearestOnTokens(const BenchResult& device, const KeyShare& share, const BenchResults& machine) {
    const BenchResult* nearest = nullptr;
    for (const BenchResult& result : machine.results)
        if (result.isSameDevice(device) && result.stage == Stage::File && result.perSecond > 0 && result.realistic &&
            result.keys < result.pool && result.scheme != Scheme::Raw && result.scheme != Scheme::Fdh &&
            result.keyType == share.keyType && result.bits >= share.bits &&
            (nearest == nullptr ||
             std::pair(result.bits, -result.perSecond) < std::pair(nearest->bits, -nearest->perSecond)))
            nearest = &result;
    return nearest;
}

double readersOf(const InputProfile& profile, const BenchHost& host) {
    const std::size_t cores = std::max(host.cores, 1U);
    return static_cast<double>(profile.readers > 0 ? std::min(profile.readers, cores) : cores);
}

std::optional<Estimate> estimateOn(const BenchResult& device, const BenchResult& own, const BenchResults& machine) {
    const InputProfile& profile = own.profile;
    const double cores = readersOf({}, machine.host);
    // Where a machine's reading was not timed, its cores are taken to read as ours do.
    const auto readSecondsOf = [&](const BenchResult* tokens) {
        return tokens != nullptr && tokens->readSeconds > 0 ? tokens->readSeconds : profile.tokenReadSeconds;
    };
    // All of these are seconds for an average record.
    double besideReading = 0;
    double onDevice = 0;
    for (const KeyShare& share : profile.mix) {
        const BenchResult* tokens = nearestOnTokens(device, share, machine);
        if (tokens == nullptr)
            return {};
        const double part = static_cast<double>(share.records) / static_cast<double>(own.pool);
        besideReading += part * std::max(1 / tokens->perSecond - readSecondsOf(tokens) / cores, 0.0);
        if (const double memory = memoryRate(*tokens, machine); memory > 0)
            onDevice += part / std::max(memory, tokens->perSecond);
    }
    const double reading = own.readSeconds / profile.tokenReadSeconds *
                           readSecondsOf(nearestOnTokens(device, {KeyType::Rsa, 2048}, machine));
    const double seconds =
        std::max({besideReading + reading / cores, onDevice, reading / readersOf(profile, machine.host)});
    return Estimate{{.device = device.device,
                     .name = device.name,
                     .driver = device.driver,
                     .gpu = device.gpu,
                     .stage = Stage::File,
                     .perSecond = 1 / seconds,
                     .pool = own.pool,
                     .input = own.input,
                     .date = device.date},
                    onDevice == 0            ? Pace::Unknown
                    : 2 * onDevice > seconds ? Pace::Device
                                             : Pace::Reading};
}

} // namespace

Pace paceOf(const BenchResult& result, const BenchResults& machine) {
    if (result.perSecond <= 0)
        return Pace::Unknown;
    if (const double memory = memoryRate(result, machine); memory > 0)
        return 2 * result.perSecond > memory ? Pace::Device : Pace::Reading;
    if (result.readSeconds <= 0)
        return Pace::Unknown;
    // Beside a GPU, the host spends about as long again on handing the records over.
    const double readingShare = result.perSecond * result.readSeconds / readersOf(result.profile, machine.host);
    return readingShare > (result.gpu ? 0.25 : 0.5) ? Pace::Reading : Pace::Device;
}

std::vector<Estimate> estimatesFor(const BenchResult& own, const BenchResults& machine) {
    std::vector<Estimate> estimates;
    if (own.profile.mix.empty() || own.pool == 0 || own.readSeconds <= 0 || own.profile.tokenReadSeconds <= 0)
        return estimates;
    for (const BenchResult& device : machine.results) {
        const auto isWrong = [&](const BenchResult& other) { return other.wrongAnswer && other.isSameDevice(device); };
        if (&device != nearestOnTokens(device, own.profile.mix.front(), machine) ||
            std::ranges::any_of(machine.results, isWrong))
            continue;
        if (const std::optional<Estimate> estimate = estimateOn(device, own, machine))
            estimates.push_back(*estimate);
    }
    return estimates;
}

} // namespace sigmill
