#pragma once

#include "pipeline/device_set.h"

namespace sigmill::pipeline {

/// Turns a job's choice of devices into requests to its DeviceSet.
class DeviceSelection {
public:
    DeviceSelection(const JobOptions& options, const EngineSource& engines, DeviceSet& devices, JobStats& stats);

    /// Adds the devices that the job starts on.
    void start(const std::stop_token& stop);
    /// Whether it is time to call `addOpenClDevices`.
    bool wantsMore(const Progress& progress, unsigned cores) const;
    /// Lists the OpenCL devices, which can take seconds, and adds those that may help.
    void addOpenClDevices(const std::stop_token& stop);

private:
    bool asks(std::string_view id) const;
    std::vector<std::string> devicesForVariant(const std::stop_token& stop) const;

    const JobOptions& options_;
    const EngineSource& engines_;
    DeviceSet& devices_;
    JobStats& stats_;
    const bool all_;
    const bool automatic_;
    const bool simdVariant_;
};

} // namespace sigmill::pipeline
