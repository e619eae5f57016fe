#include "bench/results.h"

#include "model/device.h"
#include "system/cores.h"
#include "system/host.h"

namespace sigmill {

std::string_view name(Stage stage) {
    constexpr std::array<std::string_view, 3> names{"kernel", "memory", "file"};
    return names[static_cast<std::size_t>(stage)];
}

std::string_view name(BenchStatus status) {
    constexpr std::array<std::string_view, 3> names{"ok", "unsupported", "failed"};
    return names[static_cast<std::size_t>(status)];
}

bool BenchResult::isComparableTo(const BenchResult& other) const {
    if (!input.empty() || !other.input.empty())
        return input == other.input;
    return keyType == other.keyType && bits == other.bits && scheme == other.scheme && keys == other.keys &&
           realistic == other.realistic && (stage == Stage::File) == (other.stage == Stage::File);
}

std::optional<double> openSslRateFor(const BenchResult& result, const BenchResults& machine) {
    for (const BenchResult& other : machine.results)
        if (engineKind(other.device) == EngineKind::OpenSsl && other.perSecond > 0 && other.isComparableTo(result))
            return other.perSecond;
    return std::nullopt;
}

BenchHost thisHost() {
    return {processorName(), usableCores(), systemName(), SIGMILL_VERSION, machineName()};
}

} // namespace sigmill
