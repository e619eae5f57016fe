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
    std::string keys = "keys.jwks";
    std::size_t keyCount = 0;
};

/// A pool in a file called `name`, and its keys in keys.jwks. Certificates' issuers are also in keys.pem.
GeneratedFiles generatePoolFiles(const GeneratePlan& plan, PoolFormat format, const std::string& name);

/// The data tiles and the issuers of a static Certificate Transparency log, in the folder `signatures`, which must be
/// new or empty. Two of three entries are precertificates.
GeneratedFiles generateLogTiles(const GeneratePlan& plan);

/// The whole zone `test.` in signatures.zone: its apex, and delegations that each have two NS records, a DS record and
/// an NSEC record. Each signature is over its own name, so none repeats, whatever the plan's `spec.size`.
GeneratedFiles generateZone(const GeneratePlan& plan);

/// The last step of each.
GeneratedFiles writeKeysAndVerdicts(const GeneratePlan& plan, const Pool& pool, GeneratedFiles files);

} // namespace sigmill
