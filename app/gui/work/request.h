#pragma once

#include "bench/key_type.h"
#include "output/fields.h"
#include "pipeline/job.h"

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
    /// The input has certificates or zones, whose names and dates are worth keeping.
    bool hasNamesAndDates = false;
    CrossCheck crossCheck = CrossCheck::Auto;
    std::vector<std::string> devices;
    /// 0 for one for each core.
    unsigned threads = 0;
    /// Where to write every verdict while the job runs, and with which further columns. May be empty.
    std::filesystem::path out;
    std::vector<Field> fields;
    /// Where to write a report when the job has ended. May be empty.
    std::filesystem::path report;

    bool demo() const { return demoSeconds > 0; }
    /// Whether its files can be read once more.
    bool repeatable() const;
    /// Throws Error if writing to `path` would destroy one of the inputs.
    void protectInputs(const std::filesystem::path& path) const;
};

/// A catalog's engines, which keep it alive.
EngineSource enginesOf(const std::shared_ptr<Catalog>& catalog);

} // namespace sigmill::gui
