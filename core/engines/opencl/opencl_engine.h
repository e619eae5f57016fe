#pragma once

#include "engines/engine.h"

#include <functional>

namespace sigmill {

class Driver;

struct OpenClOptions {
    /// Forces a kernel variant. The engine then supports only the shapes that it has, and does not go on to
    /// another if it fails.
    std::string variant;
    /// Called before a variant is first built for a shape under this driver, to try that in a child process.
    std::function<void(const std::string& variant, Shape, const std::stop_token&)> trialBuild;
};

/// Throws UsageError for a variant that does not exist.
std::shared_ptr<Engine> makeOpenClEngine(std::shared_ptr<Driver> driver, OpenClOptions options = {});

/// The kernel variants that the device has the means for, barred ones included.
std::vector<std::string> openClVariants(const std::shared_ptr<Driver>& driver, const std::stop_token& stop);

} // namespace sigmill
