#include "pipeline/packing.h"

#include "pipeline/ordered_chunk_pool.h"
#include "system/cores.h"
#include "system/parallel.h"

#include <map>

namespace sigmill {

Packed packInput(Input& input, PackWriter& writer, const std::stop_token& stop,
                 const std::function<void(const Packed&)>& progress) {
    constexpr pipeline::Needs needs{.records = 4096};
    const unsigned cores = usableCores();
    pipeline::OrderedChunkPool pool(cores, input.totalBytes());
    std::mutex mutex;
    Packed packed;

    // Files are read side by side, and the pieces of later ones wait here by `Chunk::part`.
    constexpr std::size_t mostHeldBytes = std::size_t{128} << 20;
    std::multimap<std::uint64_t, std::string> held;
    std::atomic<std::size_t> heldBytes = 0;
    const auto release = [&](const pipeline::ChunkState& state) {
        const std::string& piece = state.extracts.front();
        for (auto next = held.begin(); next != held.end() && next->first <= state.chunk.firstOpenPart;
             next = held.erase(next)) {
            writer.add(next->second);
            heldBytes -= next->second.size();
        }
        if (state.chunk.part > state.chunk.firstOpenPart)
            heldBytes += held.emplace(state.chunk.part, piece)->second.size();
        else
            writer.add(piece);
        const std::scoped_lock lock(mutex);
        packed.records += state.chunk.records.size();
        packed.inputBytes += state.chunk.inputBytes;
        for (const Record& record : state.chunk.records)
            packed.settled.byReason[static_cast<std::size_t>(record.reason)] += record.attemptCount == 0;
    };
    const auto work = [&](std::size_t) {
        try {
            for (auto lease = pool.borrow(needs); lease.state; lease = pool.borrow(needs)) {
                const auto read = heldBytes < mostHeldBytes ? &Input::readAnyPart : &Input::read;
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
