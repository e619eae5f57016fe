#pragma once

#include "engines/opencl/runtime/device_cache.h"
#include "probe/check/check.h"

#include <set>

namespace sigmill {

/// Turns one device's check results into bars on its kernel variants.
class VariantBlocklist {
public:
    VariantBlocklist(const std::filesystem::path& cache, const Device& device, std::uint64_t seed)
        : cache_(cache, device), seed_(std::to_string(seed)) {}

    /// A failure in a kernel bars the variants at once, so that the bar holds if the check is stopped.
    void record(const CheckResult& result, const std::vector<std::string>& variants);

    /// After the last check: lifts the bar of each variant that passed all its checks, unless another seed failed it.
    /// Returns those that stay barred.
    std::vector<std::string> settle();

private:
    DeviceCache cache_;
    std::string seed_;
    std::map<std::string, bool> passed_;
    std::set<std::string> failed_;
};

} // namespace sigmill
