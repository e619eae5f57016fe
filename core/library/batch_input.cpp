#include "library/batch_input.h"

#include "input/record_builder.h"
#include "syntax/cell_bytes.h"

#include <mutex>

namespace sigmill {
namespace {

/// The pipeline sizes its chunks and counts its threads by bytes, which are not known beforehand.
constexpr std::uint64_t usualRecordBytes = 512;

class BatchInput final : public Input {
public:
    BatchInput(const Verifier::Batch& batch, const ReadOptions& options) : batch_(batch), options_(options) {}

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        std::unique_lock lock(mutex_);
        if (next_ == batch_.size)
            return false;
        const std::size_t first = next_;
        const std::size_t end = next_ += std::min(std::max<std::size_t>(wanted, 1), batch_.size - first);
        chunk.sequence = chunks_++;
        lock.unlock();

        chunk.clear();
        RecordBuilder builder(chunk, options_, std::move(stop));
        builder.setSource("memory");
        builder.account((end - first) * usualRecordBytes);
        Bytes decoded;
        std::uint64_t line = first;
        batch_.read(first, end, [&](const Verifier::Cells& cells) { add(builder, {++line}, cells, decoded); });
        if (line != end)
            throw UsageError(Note("The batch gave %1 records where %2 were asked for.", line - first, end - first));
        return true;
    }

    std::optional<std::uint64_t> totalBytes() const override { return batch_.size * usualRecordBytes; }
    std::vector<std::filesystem::path> files() const override { return {}; }
    InputReport report() const override { return {}; }

private:
    void add(RecordBuilder& builder, const Place& place, const Verifier::Cells& cells, Bytes& decoded) const {
        if (!cells.message || !cells.signature)
            return builder.reject(place, Reason::Malformed,
                                  Note("The record has no %1.", cells.message ? "signature" : "message"));
        if (cells.isText && !decodeCell(*cells.signature, CellEncoding::HexOrBase64, options_.padSignatures, decoded))
            return builder.reject(place, Reason::Malformed,
                                  Note("The signature is text, and neither hex nor base64, or it is cut off."));
        builder.add({.place = place,
                     .signature = cells.isText ? ByteView(decoded) : asBytes(*cells.signature),
                     .content = asBytes(*cells.message),
                     .keyName = cells.key});
    }

    const Verifier::Batch& batch_;
    const ReadOptions& options_;
    std::mutex mutex_;
    std::size_t next_ = 0;
    std::uint64_t chunks_ = 0;
};

} // namespace

std::unique_ptr<Input> openBatch(const Verifier::Batch& batch, const ReadOptions& options) {
    return std::make_unique<BatchInput>(batch, options);
}

} // namespace sigmill
