#pragma once

#include "bench/results.h"
#include "probe/catalog.h"
#include "run/run_spec.h"

#include <functional>

namespace sigmill {

/// Every combination of these lists is measured.
struct BenchPlan {
    /// Device ids. Empty: every usable device.
    std::vector<std::string> devices;
    std::vector<KeyType> keyTypes{KeyType::Rsa};
    /// `bits` and `schemes` are those of RSA.
    std::vector<unsigned> bits{2048};
    /// A count as large as the pool means a new key with every signature.
    std::vector<std::size_t> keyCounts{16};
    std::vector<Scheme> schemes{Scheme::Pkcs1};
    /// Only OpenCL devices have a `kernel` stage.
    std::vector<Stage> stages{allStages.begin(), allStages.end()};
    /// Variants to force, one after the other, on the devices that have them; or "all". Empty: each engine's choice.
    std::vector<std::string> variants;
    /// The time that one result's repeats share.
    double seconds = 2;
    std::size_t poolSize = fullPoolSize;
    /// Records have the size of real ones, and are tokens where the scheme and the keys allow that.
    bool realistic = false;
    /// Also fill `BenchResult::batches`.
    bool timeBatches = false;
    /// The user's own files. They take the place of the pools, and only `devices`, `variants` and `seconds` apply.
    RunSpec files;
};

/// These are called on the thread that runs the benchmark.
struct BenchObserver {
    /// What is going on, and the share of the whole plan that is done, from 0 to 1.
    std::function<void(const Note& activity, double done)> progress = [](const Note&, double) {};
    /// After each repeat and each batch size, and once more when the result is `finished`. `index` is its place in
    /// the final list.
    std::function<void(std::size_t index, const BenchResult& result, bool finished)> result =
        [](std::size_t, const BenchResult&, bool) {};
};

/// Warms up, repeats each measurement and checks every verdict. A device that fails gives a `failed` result, and the
/// run goes on. Throws Stopped, and Error for a plan that cannot be met, such as one with an unknown device.
BenchResults runBenchmark(Catalog& catalog, const BenchPlan& plan, const BenchObserver& observer = {},
                          const std::stop_token& stop = {});

} // namespace sigmill
