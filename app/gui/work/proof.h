// The two demonstrations of Present. Both are ordinary jobs, and report what those did.
#pragma once

#include "bench/pool.h"
#include "pipeline/job.h"

namespace sigmill::gui {

/// The one message that `signedExample` has a signature for.
inline constexpr std::string_view exampleMessage = "Pay 100 euros to Alice";

/// A pool of that one record.
std::shared_ptr<const Pool> signedExample(KeyType keyType);

/// Verifies `message` against the example's signature, from a file and with every verdict cross-checked.
/// Throws Error and Stopped.
Summary checkMessage(const Pool& example, std::string_view message, const std::string& device,
                     const EngineSource& engines, const std::stop_token& stop);

struct DrillResult {
    Summary summary;
    struct Entry {
        bool forged = false;
        /// The faulty device accepted it, before it was dropped.
        bool metDevice = false;
        /// Its final verdict.
        bool valid = false;
    };
    std::vector<Entry> records;

    /// The forgeries among the first so many records, or only those of which `also` holds.
    std::size_t forged(bool Entry::*also = &Entry::forged, std::size_t first = SIZE_MAX) const;
    /// Forgeries that left the job as valid.
    std::size_t passed() const { return forged(&Entry::valid); }
};

/// Runs a job on a simulated device that accepts every signature. The job is not told, and only its cross-check can
/// find out. Throws Error and Stopped.
DrillResult runDrill(const EngineSource& engines, const std::stop_token& stop,
                     CrossCheck crossCheck = CrossCheck::Auto);

} // namespace sigmill::gui
