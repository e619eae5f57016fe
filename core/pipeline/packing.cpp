#include "pipeline/packing.h"

#include "pipeline/held_parts.h"
#include "pipeline/ordered_chunk_pool.h"
#include "system/cores.h"
#include "system/parallel.h"

namespace sigmill {

Packed packInput(Input& input, PackWriter& writer, const std::stop_token& stop,
                 const std::function<void(const Packed&)>& progress) {
    constexpr pipeline::Needs needs{.records = 4096};
    const unsigned cores = usableCores();
    pipeline::OrderedChunkPool pool(cores, input.totalBytes());
    std::mutex mutex;
    Packed packed;

    pipeline::HeldParts<std::string> held;
    const auto release = [&](const pipeline::ChunkState& state) {
        if (held.releaseBefore(state.chunk, [&](const std::string& piece) { writer.add(piece); }))
            writer.add(state.extracts.front());
        else
            held.hold(state.chunk, state.extracts.front());
        const std::scoped_lock lock(mutex);
        packed.records += state.chunk.records.size();
        packed.inputBytes += state.chunk.inputBytes;
        for (const Record& record : state.chunk.records)
            packed.settled.byReason[static_cast<std::size_t>(record.reason)] += record.attemptCount == 0;
    };
    const auto work = [&](std::size_t) {
        try {
            for (auto lease = pool.borrow(needs); lease.state; lease = pool.borrow(needs)) {
                const auto read = held.hasRoom() ? &Input::readAnyPart : &Input::read;
                if (!(input.*read)(lease.state->chunk, lease.records, stop))
                    break;
                lease.state->extracts.resize(1);
                PackWriter::encode(lease.state->chunk, lease.state->extracts.front());
                pool.deliver(*lease.state, release);
            }
        } catch (...) {
            pool.close();
            throw;
        }
        pool.close();
    };

    runOnAllCores(cores, work, {}, [&](double) {
        const std::scoped_lock lock(mutex);
        progress(packed);
    });
    return packed;
}

} // namespace sigmill
