#include "bench/estimate.h"

#include <algorithm>
#include <cmath>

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

/// The device's result on tokens under recurring keys, of the next size from the share's up or else the nearest below.
/// Null if there is none.
const BenchResult* nearestOnTokens(const BenchResult& device, const KeyShare& share, const BenchResults& machine) {
    // Engines take larger keys by other code, which no smaller key says anything about.
    constexpr unsigned largestScaled = 4096;
    const auto distance = [&](const BenchResult& result) {
        return std::tuple(result.bits < share.bits,
                          std::max(result.bits, share.bits) - std::min(result.bits, share.bits), -result.perSecond);
    };
    const BenchResult* nearest = nullptr;
    for (const BenchResult& result : machine.results)
        if (result.isSameDevice(device) && result.stage == Stage::File && result.perSecond > 0 && result.realistic &&
            result.keys < result.pool && result.scheme != Scheme::Raw && result.scheme != Scheme::Fdh &&
            result.keyType == share.keyType && (result.bits >= share.bits || share.bits <= largestScaled) &&
            (nearest == nullptr || distance(result) < distance(*nearest)))
            nearest = &result;
    return nearest;
}

double coresOf(const BenchResults& machine) {
    return std::max(machine.host.cores, 1U);
}

std::optional<Estimate> estimateOn(const BenchResult& device, const BenchResult& own, const BenchResults& machine) {
    const InputProfile& profile = own.profile;
    const double cores = coresOf(machine);
    // Where a machine's reading was not timed, its cores are taken to read as ours do.
    const auto readSecondsOf = [&](const BenchResult* tokens) {
        return tokens != nullptr && tokens->readSeconds > 0 ? tokens->readSeconds : profile.tokenReadSeconds;
    };
    // All of these are seconds for an average record.
    double besideReading = 0;
    double onDevice = 0;
    bool paceKnown = true;
    for (const KeyShare& share : profile.mix) {
        const BenchResult* tokens = nearestOnTokens(device, share, machine);
        if (tokens == nullptr)
            return {};
        const double part = static_cast<double>(share.records) / static_cast<double>(own.pool);
        besideReading += part * std::max(1 / tokens->perSecond - readSecondsOf(tokens) / cores, 0.0);
        // RSA's arithmetic grows with the square of the key's size. Only a GPU does it beside the host's work.
        const double arithmetic = part / std::max(memoryRate(*tokens, machine), tokens->perSecond);
        const double growth = std::pow(std::max(1.0, static_cast<double>(share.bits) / std::max(tokens->bits, 1U)), 2);
        besideReading += device.gpu ? 0 : arithmetic * (growth - 1);
        onDevice += arithmetic * growth;
        paceKnown = paceKnown && memoryRate(*tokens, machine) > 0;
    }
    const double reading = own.readSeconds / profile.tokenReadSeconds *
                           readSecondsOf(nearestOnTokens(device, {KeyType::Rsa, 2048}, machine));
    const double seconds = std::max(besideReading + reading / cores, onDevice);
    return Estimate{{.device = device.device,
                     .name = device.name,
                     .driver = device.driver,
                     .gpu = device.gpu,
                     .stage = Stage::File,
                     .perSecond = 1 / seconds,
                     .pool = own.pool,
                     .input = own.input,
                     .date = device.date},
                    !paceKnown               ? Pace::Unknown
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
    const double readingShare = result.perSecond * result.readSeconds / coresOf(machine);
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
