#include "pipeline/packing.h"

#include "pipeline/conveyor.h"
#include "system/cores.h"

#include <future>

namespace sigmill {

Packed packInput(Input& input, PackWriter& writer, const std::stop_token& stop,
                 const std::function<void(const Packed&)>& progress) {
    constexpr pipeline::Needs needs{.records = 4096};
    const unsigned cores = usableCores();
    pipeline::Conveyor conveyor(cores, input.totalBytes());
    std::mutex mutex;
    Packed packed;

    const auto release = [&](const pipeline::Parcel& parcel) {
        writer.add(parcel.chunk);
        const std::scoped_lock lock(mutex);
        packed.records += parcel.chunk.records.size();
        packed.inputBytes += parcel.chunk.inputBytes;
        for (const Record& record : parcel.chunk.records)
            packed.settled.byReason[static_cast<std::size_t>(record.reason)] += record.attemptCount == 0;
    };
    const auto work = [&] {
        try {
            for (auto loan = conveyor.borrow(needs); loan.parcel && input.read(loan.parcel->chunk, loan.records, stop);
                 loan = conveyor.borrow(needs))
                conveyor.deliver(*loan.parcel, release);
        } catch (...) {
            conveyor.close();
            throw;
        }
        conveyor.close();
    };

    std::vector<std::future<void>> workers(cores);
    for (auto& worker : workers)
        worker = std::async(std::launch::async, work);
    for (auto& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds(200)) != std::future_status::ready) {
            const std::scoped_lock lock(mutex);
            progress(packed);
        }
        worker.get();
    }
    return packed;
}

} // namespace sigmill
