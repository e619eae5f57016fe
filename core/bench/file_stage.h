#pragma once

#include "bench/measurement.h"
#include "run/run.h"
#include "system/folders.h"

namespace sigmill {

/// A pool as a temporary file of tokens or JSON Lines. One serves every device.
class PoolFile {
public:
    /// A small pool is repeated up to `fewestRecords`, since opening a file every few thousand records is no part of
    /// the usual job.
    PoolFile(const Pool& pool, const std::stop_token& stop, std::uint64_t fewestRecords = 100'000);

    RunSpec once() const { return {.signatures = {file_}, .reading = options_}; }

    /// Reads the file again and again, for longer than any machine needs to last `seconds`.
    RunSpec repeatedFor(double seconds) const;

private:
    TemporaryFolder folder_;
    std::filesystem::path file_;
    std::uint64_t records_ = 0;
    ReadOptions options_;
};

/// A job cross-checks all of its first records, and its cores' first chunks hold each other up, so the rate of these
/// records is not that of a long run.
std::uint64_t untimedRecords(const std::string& device);

/// Gives a job the engine that is already open, and so the variant that is being measured.
EngineSource enginesAround(const std::shared_ptr<Engine>& engine, Catalog& catalog);
/// Throws WrongAnswer or EngineFailure if a device of the job was wrong or failed.
void checkDevices(const Summary& summary);

/// The `file` stage: the whole pipeline with its default cross-check, on the measurement's engine.
void measureFile(const Measurement& measurement, const PoolFile& file, Catalog& catalog);

} // namespace sigmill
