// Decides which device gets the next slice of a chunk's attempts.
#pragma once

#include "engines/engine.h"

namespace sigmill::pipeline {

/// A device's place in its job, in the order of joining.
using DeviceIndex = std::uint16_t;

enum class Placement : std::uint8_t {
    /// It computes on the thread that calls it.
    Inline,
    /// It has threads of its own, on the cores that also read the input.
    SharedCores,
    Accelerator,
};

/// A device that is ready for the shape in question.
struct DeviceLoad {
    DeviceIndex device = 0;
    Placement placement = Placement::Inline;
    /// The user asked for it by its id.
    bool named = false;
    BatchHint batchHint;
    /// Attempts a second, on all cores if it runs on the CPU. 0 until it has been tried.
    double rate = 0;
    /// The calls under way, and their attempts.
    unsigned calls = 0;
    std::size_t backlog = 0;
    /// The share of the time since it joined that it has been busy for.
    double load = 0;
};

/// What the devices need to run at full speed.
struct Needs {
    /// Records in a chunk.
    std::size_t records = 0;
    /// Threads that do nothing but wait for a device.
    unsigned waitingThreads = 0;
    bool accelerated = false;
};

struct Slice {
    DeviceIndex device = 0;
    std::size_t attempts = 0;
    /// Given only to learn the device's speed.
    bool trial = false;
};

struct Demand {
    /// The chunk's attempts of this shape that no device has taken yet.
    std::size_t attempts = 0;
    unsigned cores = 1;
    /// How many records may be read beyond the oldest one that is not yet released.
    std::size_t lookAhead = 0;
};

/// An accelerator with room comes first, since it leaves the cores free for reading. What it has no room for, or what
/// is not worth a launch, goes to the quickest engine on the CPU; named engines take turns there instead. There must be
/// a device.
Slice chooseSlice(std::span<const DeviceLoad> devices, const Demand& demand);

} // namespace sigmill::pipeline
