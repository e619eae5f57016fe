#pragma once

#include "keys/load_keys.h"
#include "work/verification.h"

namespace sigmill::gui {

/// How to read a request's files for timing: with its keys, and with nothing kept for a diagnosis. Throws Error and
/// Stopped.
inline ReadOptions timedReading(const Request& request, const std::stop_token& stop) {
    if (!request.repeatable())
        throw UsageError(Note(PHRASE("core", "A benchmark reads its input many times, so that cannot be a pipe.")));
    ReadOptions reading = request.reading;
    reading.keepEvidence = false;
    if (!request.keys.empty())
        reading.keys = loadKeys(request.keys, stop);
    return reading;
}

} // namespace sigmill::gui
