#pragma once

#include "crypto/family.h"
#include "model/batch.h"
#include "model/device.h"

#include <stop_token>

namespace sigmill {

/// Some of a batch's attempts, all of one shape.
struct Work {
    const Batch& batch;
    Shape shape;
    /// Indices into the batch.
    std::span<const std::uint32_t> attempts;
    /// The attempts that have text are to be taken from it. Without this, all must be resolved.
    bool fromText = false;

    const AttemptText* textOf(std::uint32_t attempt) const { return fromText ? batch.textOf(attempt) : nullptr; }
};

/// The engine could not do the work: a driver error, a failed build, a launch that never came back.
class EngineFailure : public Error {
public:
    using Error::Error;
};

/// The engine failed a self-test or a canary.
class WrongAnswer : public Error {
public:
    using Error::Error;
};

/// Something that happened inside an engine and that it made good itself, such as barring one kernel variant.
struct EngineIncident {
    Note note;
    bool wrongAnswer = false;
};

/// How to keep an engine busy.
struct BatchHint {
    /// Attempts in a call that runs at full speed and still returns within tens of milliseconds.
    std::size_t attempts = 0;
    /// Calls to have under way at once, each from its own thread.
    unsigned calls = 1;
};

/// Says yes or no to attempts. Every member may be called from many threads at once. Slow ones throw Stopped soon
/// after `stop` asks, and EngineFailure or WrongAnswer if the device lets them down.
class Engine {
public:
    virtual ~Engine() = default;

    virtual const Device& device() const = 0;
    virtual bool supports(Shape shape) const = 0;

    /// Builds, self-tests and tunes for a shape. It can take seconds the first time, and returns at once after that.
    virtual void prepare(Shape shape, std::stop_token stop) = 0;
    /// The part of `prepare` after which `verify` works, if not yet at full speed.
    virtual void prepareQuickly(Shape shape, const std::stop_token& stop) { prepare(shape, stop); }
    /// Takes one step of the rest, which may change `batchHint` and `variant`. False if none was left.
    virtual bool improve(Shape, const std::stop_token&) { return false; }

    /// Sets `accepted[i]` to 1 or 0 for `work.attempts[i]`, preparing first if need be. It takes any number of
    /// attempts. CPU engines compute on the calling thread. After an exception, `accepted` means nothing.
    virtual void verify(const Work& work, ByteSpan accepted, std::stop_token stop) = 0;

    /// For a prepared shape.
    virtual BatchHint batchHint(Shape shape) const = 0;
    /// The name of the code that `verify` runs for this work, whose shape is prepared.
    virtual std::string variant(const Work& work) const = 0;

    /// Whether it takes work `fromText` for this prepared shape, and is so fast that so many cores could not hash for
    /// it.
    virtual bool wantsText(Shape, unsigned /*cores*/) const { return false; }

    /// Whether OpenSSL is quicker at this prepared shape on this machine. The first call may take milliseconds.
    virtual bool trailsOpenSsl(Shape, const std::stop_token&) { return false; }

    /// Hands over the incidents since the last call.
    virtual std::vector<EngineIncident> takeIncidents() { return {}; }

    /// Work whose input stays on the device, for timing the kernels alone.
    class Resident {
    public:
        virtual ~Resident() = default;
        /// Verifies the work again, as `verify` does, and returns the seconds that the device spent on it.
        virtual double run(ByteSpan accepted, std::stop_token stop) = 0;
    };
    /// The most attempts that resident work may have.
    virtual std::size_t mostResident(Shape) const { return SIZE_MAX; }
    /// Null for an engine without device memory. The work and the engine must outlive the result.
    virtual std::unique_ptr<Resident> makeResident(const Work&, const std::stop_token&) { return nullptr; }
};

} // namespace sigmill
