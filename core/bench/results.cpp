#include "bench/results.h"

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

BenchHost thisHost() {
    return {processorName(), usableCores(), systemName(), SIGMILL_VERSION};
}

} // namespace sigmill
