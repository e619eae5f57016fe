// What `sigmill generate` writes for one format. Writers throw Error and Stopped.
#pragma once

#include "bench/pool_files.h"

namespace sigmill {

struct GeneratePlan {
    /// Its `size` is the number of distinct records.
    PoolSpec spec;
    std::uint64_t count = 0;
    /// It exists.
    std::filesystem::path folder;
    std::stop_token stop;
    /// Told the share that is done of an activity, such as "Signing".
    std::function<void(double share, std::string_view activity)> progress;
};

/// Names within the plan's folder. The verdicts are always in expected.txt.
struct GeneratedFiles {
    std::string signatures;
    std::string keys;
    std::size_t keyCount = 0;
};

/// A pool in a file called `name`, and its keys in keys.jwks. Certificates' issuers are also in keys.pem.
GeneratedFiles generatePoolFiles(const GeneratePlan& plan, PoolFormat format, const std::string& name);

} // namespace sigmill
