#pragma once

#include "engines/opencl/runtime/device_cache.h"
#include "probe/check/check.h"

#include <set>

namespace sigmill {

/// Turns one device's check results into bars on its kernel variants.
class VariantBlocklist {
public:
    VariantBlocklist(const std::filesystem::path& cache, const Device& device, std::uint64_t seed)
        : memory_(cache, device), seed_(std::to_string(seed)) {}

    /// VariantBlocklist the variants at once if the result is a failure in a kernel, so that it holds if the check is
    /// stopped.
    void record(const CheckResult& result, const std::vector<std::string>& variants);

    /// After the last check: lets in each variant that passed all of its own, unless another seed found it at fault.
    /// Returns those that stay barred.
    std::vector<std::string> settle();

private:
    DeviceCache memory_;
    std::string seed_;
    std::map<std::string, bool> passed_;
    std::set<std::string> failed_;
};

} // namespace sigmill
