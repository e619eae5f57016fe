#pragma once

#include "engines/opencl/curves/launch.h"
#include "engines/opencl/curves/table_plan.h"
#include "engines/opencl/runtime/family.h"

namespace sigmill::opencl {

/// The tables of a plan in one buffer on the device. Nothing writes to it once it is made, so any number of queues may
/// read it, and a change of plan makes a new set. The launcher must outlive it.
class TableSet {
public:
    /// Builds the tables and tries each against the host, or throws WrongAnswer. Trials are costly to make, so a key
    /// that was in `earlier` takes its trial from there.
    TableSet(Launcher& launcher, const Kernels& kernels, TablePlan plan, const TableSet* earlier,
             const std::stop_token& stop);
    TableSet(const TableSet&) = delete;
    TableSet& operator=(const TableSet&) = delete;

    const TablePlan& plan() const { return plan_; }
    const cl::Buffer& buffer() const { return memory_.buffer; }

    /// The names for a launch. Only keys with a count above 0 are looked up.
    LaunchTables tablesOf(std::span<const KeyRef> keys, std::span<const std::uint32_t> counts) const;

private:
    struct Table {
        std::uint32_t name = noTable;
        KnownAnswer trial;
    };
    /// Releases the buffer with a time limit, also if the constructor throws.
    struct Memory {
        Launcher& launcher;
        cl::Buffer buffer;
        ~Memory() { launcher.discard(std::move(buffer)); }
    };

    void build(const Kernels& kernels, const std::stop_token& stop);
    void tryTables(const Kernels& kernels, const KnownAnswer& ofCanaryKey, const std::stop_token& stop) const;

    TablePlan plan_;
    Memory memory_;
    LaunchTables fixed_;
    /// By the key's point.
    std::unordered_map<std::string_view, Table> tables_;
};

} // namespace sigmill::opencl
