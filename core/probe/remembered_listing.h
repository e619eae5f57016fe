#pragma once

#include "engines/opencl/runtime/device_cache.h"
#include "probe/listing.h"

namespace sigmill {

/// The last listing in which every device was usable, for as long as nothing that it depends on has changed: the ICD
/// files, the drivers' libraries, the environment, and the machine's boot. NVIDIA's driver takes 0.45 s to start
/// on an H100, and without this a job would wait for that twice: in the child that lists, and again to verify.
class RememberedListing {
public:
    explicit RememberedListing(const std::filesystem::path& cache);

    std::optional<Listing> recall() const;
    /// A listing with an unusable device or without any device is not kept.
    void remember(const Listing& listing);
    void forget();

private:
    Store store_;
    std::string circumstances_;
};

} // namespace sigmill
