#pragma once

#include "bench/key_type.h"
#include "files/file_digests.h"
#include "keys/key_set.h"
#include "pipeline/inspection.h"
#include "pipeline/job.h"
#include "work/record_store.h"

namespace sigmill::gui {

using Paths = std::vector<std::filesystem::path>;

/// A pipe would lose what a first reading took from it.
bool canBeReadTwice(const std::filesystem::path& path);

/// What the user asked to have verified.
struct Request {
    Paths keys;
    Paths signatures;
    /// If above 0, the demo's pool is repeated for that long, in place of any file.
    double demoSeconds = 0;
    KeyType demoKeys = KeyType::Rsa;
    ReadOptions reading;
    CrossCheck crossCheck = CrossCheck::Auto;
    std::vector<std::string> devices;
    /// Where to write every verdict while the job runs. May be empty.
    std::filesystem::path out;
    /// Where to write a report when the job has ended. May be empty.
    std::filesystem::path report;

    bool demo() const { return demoSeconds > 0; }
    /// Whether its files can be read once more.
    bool repeatable() const;
    /// Throws Error if writing to `path` would destroy one of the inputs.
    void protectInputs(const std::filesystem::path& path) const;
};

/// One run of the Verify page. The worker thread calls `run`, while the window reads the rest.
class Verification {
public:
    explicit Verification(Request request);

    /// Throws Error and Stopped.
    void run(const EngineSource& engines, const std::stop_token& stop);

    const Request& request() const { return request_; }
    const RecordStore& records() const { return records_; }
    /// Diagnoses a kept record. Throws Error.
    Inspection inspect(std::size_t place) const;
    Progress progress() const;
    /// Whether the store has every record so far.
    bool listsAll() const { return records_.size() == progress().counts.records(); }
    /// Null until the job has ended, and if it threw.
    std::shared_ptr<const Summary> summary() const;
    /// Once there is a summary: whether the inputs were hashed as they were read, which a report needs. Hashing would
    /// slow a large run, so that does it only if it is to write a report or cannot be repeated.
    bool hashedInputs() const { return hashedInputs_; }
    const FileDigests& inputDigests() const { return *inputDigests_; }
    const FileDigests& keyDigests() const { return *keyDigests_; }

private:
    std::unique_ptr<Input> open(const std::stop_token& stop);
    void watch(const Job* job);
    /// Null until they are loaded, and if the input brings its own.
    std::shared_ptr<const KeySet> keys() const;

    const Request request_;
    RecordStore records_;
    const std::shared_ptr<FileDigests> inputDigests_ = std::make_shared<FileDigests>();
    const std::shared_ptr<FileDigests> keyDigests_ = std::make_shared<FileDigests>();
    std::atomic<bool> hashedInputs_ = true;

    mutable std::mutex mutex_;
    std::shared_ptr<const KeySet> keys_;
    const Job* job_ = nullptr;
    Progress last_;
    std::shared_ptr<const Summary> summary_;
};

/// A catalog's engines, which keep it alive.
EngineSource enginesOf(const std::shared_ptr<Catalog>& catalog);

} // namespace sigmill::gui
