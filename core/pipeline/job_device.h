#pragma once

#include "model/progress.h"
#include "pipeline/sharing.h"

#include <map>
#include <set>
#include <thread>

namespace sigmill::pipeline {

/// How a device comes to take part in a job.
struct DeviceRequest {
    std::string id;
    /// Until the engine is open and says it.
    std::string name;
    std::string variant;
    /// The user asked for it by its id.
    bool named = false;
    /// Nothing is verified while it gets ready.
    bool awaited = false;
    /// It only takes what no other device can.
    bool standby = false;
    /// It leaves to OpenSSL the shapes at which that is quicker.
    bool onlyIfQuicker = false;
};

/// What is known of one device at one shape.
struct RateEstimate {
    /// Set once the shape is prepared.
    std::optional<BatchHint> batchHint;
    /// Sums over the calls so far, in which the older ones fade.
    double attempts = 0;
    double seconds = 0;
    /// Its first call allocates buffers and sends tables, and so says nothing of its speed.
    bool warm = false;
    /// The engine has no faster way left to try.
    bool tuned = false;
};

/// One device of a job. The DeviceSet's lock guards it.
struct JobDevice {
    DeviceIndex index = 0;
    DeviceRequest request;
    DeviceShare share;
    /// Null until it is open.
    std::shared_ptr<Engine> engine;
    Placement placement = Placement::Inline;
    /// Its preparer prepares every shape that is put here.
    std::map<Shape, RateEstimate> rates;
    std::set<Shape> leftToOpenSsl;

    std::uint64_t callsMade = 0;
    std::size_t largestCall = 0;
    unsigned calls = 0;
    std::size_t backlog = 0;
    // Moments on the job's clock.
    double firstReady = 0;
    double lastAnswer = 0;
    double lastChosen = 0;
    double busySeconds = 0;

    /// Ends its calls, once it is dropped or the job is over.
    std::stop_source halt;
    /// Opens the engine and prepares it, so that no chunk waits for that while another device could take it.
    std::jthread preparer;
    /// Tries faster kernels for the prepared shapes, so that a new shape does not wait for that.
    std::jthread improver;

    bool dropped() const { return share.state == DeviceState::Failed || share.state == DeviceState::Wrong; }
    /// Before it is open, any shape may be.
    bool mayTake(Shape shape) const {
        return !dropped() && (!engine || engine->supports(shape)) && !leftToOpenSsl.contains(shape);
    }
};

} // namespace sigmill::pipeline
