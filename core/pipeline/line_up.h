#pragma once

#include "pipeline/crew.h"
#include "pipeline/ledger.h"

namespace sigmill::pipeline {

/// Turns a job's choice of devices into members of its crew.
class LineUp {
public:
    LineUp(const JobOptions& options, const EngineSource& engines, Crew& crew, Ledger& ledger);

    /// Enrols the devices that the job starts on.
    void start(const std::stop_token& stop);
    /// Whether it is time to call `recruit`.
    bool wantsMore(const Progress& progress, unsigned cores) const;
    /// Lists the OpenCL devices, which can take seconds, and enrols those that may help.
    void recruit(const std::stop_token& stop);
    /// How many of the cores should work at this moment.
    unsigned coresToUse(const Progress& progress, unsigned cores) const;

private:
    bool asks(std::string_view id) const;
    std::vector<std::string> devicesForVariant(const std::stop_token& stop) const;

    const JobOptions& options_;
    const EngineSource& engines_;
    Crew& crew_;
    Ledger& ledger_;
    const bool all_;
    const bool automatic_;
    const bool simdVariant_;
};

} // namespace sigmill::pipeline
