#include "library/batch_input.h"

#include "input/record_builder.h"
#include "run/counted_input.h"
#include "syntax/cell_bytes.h"

namespace sigmill {
namespace {

/// The pipeline sizes its chunks and counts its threads by bytes, which are not known beforehand.
constexpr std::uint64_t usualRecordBytes = 512;

void addCells(RecordBuilder& builder, const Place& place, const Verifier::Cells& cells, bool padSignatures,
              Bytes& decoded) {
    if (!cells.message || !cells.signature)
        return builder.reject(place, Reason::Malformed,
                              Note("The record has no %1.", cells.message ? "signature" : "message"));
    if (cells.isText && !decodeCell(*cells.signature, CellEncoding::HexOrBase64, padSignatures, decoded))
        return builder.reject(place, Reason::Malformed,
                              Note("The signature is text, and neither hex nor base64, or it is cut off."));
    builder.add({.place = place,
                 .signature = cells.isText ? ByteView(decoded) : asBytes(*cells.signature),
                 .content = asBytes(*cells.message),
                 .keyName = cells.key});
}

} // namespace

std::unique_ptr<Input> openBatch(const Verifier::Batch& batch, const ReadOptions& options) {
    const auto fill = [&batch, &options](std::uint64_t first, std::size_t count, Chunk& chunk, std::stop_token stop) {
        chunk.clear();
        RecordBuilder builder(chunk, options, std::move(stop));
        builder.setSource("memory");
        builder.account(count * usualRecordBytes);
        Bytes decoded;
        std::uint64_t line = first;
        batch.read(first, first + count, [&](const Verifier::Cells& cells) {
            addCells(builder, {++line}, cells, options.padSignatures, decoded);
        });
        if (line != first + count)
            throw UsageError(Note("The batch gave %1 records where %2 were asked for.", line - first, count));
    };
    return std::make_unique<CountedInput>(batch.size, usualRecordBytes, fill);
}

} // namespace sigmill
