#include "system/cores.h"

#include <sched.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <thread>

namespace sigmill {

unsigned usableCores() {
    unsigned cores = std::thread::hardware_concurrency();
#ifdef __linux__
    if (cpu_set_t allowed; ::sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = static_cast<unsigned>(CPU_COUNT(&allowed));
    // Without a quota, the first word is "max".
    unsigned quota = 0;
    unsigned period = 0;
    if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period && period > 0)
        cores = std::min(cores, (quota + period - 1) / period);
#endif
    return std::max(cores, 1U);
}

double threadSeconds() {
    timespec used{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return static_cast<double>(used.tv_sec) + static_cast<double>(used.tv_nsec) / 1e9;
}

} // namespace sigmill
