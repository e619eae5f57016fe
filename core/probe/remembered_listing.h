#pragma once

#include "engines/opencl/runtime/store.h"
#include "probe/listing.h"

namespace sigmill {

/// The last listing in which every device was usable, for as long as nothing that it depends on has changed: the ICD
/// files, the drivers' libraries, the environment, and the machine's boot. Some drivers take half a second to start,
/// and a probe would have a job wait for that twice.
class RememberedListing {
public:
    explicit RememberedListing(const std::filesystem::path& cache);

    std::optional<Listing> recall() const;
    /// A listing with an unusable device or with none only makes it forget.
    void remember(const Listing& listing);
    void forget();

private:
    Store store_;
    std::string circumstances_;
};

} // namespace sigmill
