#include "system/cores.h"

#include <windows.h>

#include <bit>
#include <chrono>

namespace sigmill {
namespace {

double clockSeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

double measuredCyclesPerSecond() {
    const double start = clockSeconds();
    const auto first = __builtin_ia32_rdtsc();
    while (clockSeconds() < start + 0.001) {
    }
    return static_cast<double>(__builtin_ia32_rdtsc() - first) / (clockSeconds() - start);
}

} // namespace

unsigned usableCores() {
    // A mask covers one group of at most 64 processors.
    DWORD_PTR allowed = 0;
    DWORD_PTR all = 0;
    if (GetProcessAffinityMask(GetCurrentProcess(), &allowed, &all) && allowed != 0 && allowed != all)
        return static_cast<unsigned>(std::popcount(allowed));
    return GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
}

double threadSeconds() {
    // GetThreadTimes advances in steps of 16 ms, which is longer than a batch takes. Wine counts no cycles.
    ULONG64 cycles = 0;
    if (!QueryThreadCycleTime(GetCurrentThread(), &cycles))
        return clockSeconds();
    static const double cyclesPerSecond = measuredCyclesPerSecond();
    return static_cast<double>(cycles) / cyclesPerSecond;
}

} // namespace sigmill
