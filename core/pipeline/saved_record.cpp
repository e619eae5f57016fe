#include "pipeline/inspection.h"

#include "syntax/packed_values.h"

namespace sigmill {

/// All but its batch.
auto membersOf(Chunk& chunk) {
    return std::tie(chunk.records, chunk.keyNames, chunk.sources, chunk.details, chunk.evidence, chunk.fields,
                    chunk.textFields, chunk.stampedRows, chunk.text);
}

/// A chunk of this record alone, and then its key and its attempt.
std::string saveRecord(const Chunk& chunk, const Record& record) {
    const Attempt* attempt = shownAttempt(chunk, record);
    Chunk single{.sources = {chunk.sources[record.source]}};
    const auto keep = [&](auto&... ranges) { ((ranges = single.keep(chunk.view(ranges))), ...); };
    Record& saved = single.records.emplace_back(record);
    saved.id = single.keep(chunk.idOf(record));
    saved.hasText = false;
    saved.source = saved.firstAttempt = 0;
    saved.attemptCount = attempt != nullptr ? 1 : 0;
    const auto [issuer, subject, notBefore, notAfter] = chunk.fieldsOf(record);
    single.fields.push_back({single.keep(issuer), single.keep(subject), notBefore, notAfter});
    const auto index = static_cast<std::size_t>(&record - chunk.records.data());
    for (const std::vector<TextRange>& values : chunk.textFields)
        single.textFields.push_back({single.keep(index < values.size() ? chunk.view(values[index]) : "")});
    if (const StampedRow* stamped = stampedRowOf(chunk, record)) {
        auto& [place, id, time, messageHeading] = single.stampedRows.emplace_back(*stamped);
        place = 0;
        keep(id.heading, id.text, time.heading, time.text, messageHeading);
    }
    if (record.detail != noIndex)
        single.describe(saved, chunk.details[record.detail]);
    if (attempt != nullptr && attempt->hasText()) {
        single.evidence = {{attempt->algorithm, {}, {}, single.keep(chunk.batch.text().view(attempt->text.message))}};
    } else if (record.evidence != noIndex) {
        Evidence& evidence = single.evidence.emplace_back(chunk.evidence[record.evidence]);
        keep(evidence.signature, evidence.digest);
        if (evidence.message)
            keep(*evidence.message);
    }
    saved.evidence = single.evidence.empty() ? noIndex : 0;
    if (record.key == noIndex)
        return packed(single);

    saved.key = 0;
    single.keyNames = {single.keep(chunk.keyName(record))};
    const auto [first, second] = storedParts(*chunk.batch.keys()[record.key]);
    std::string out = packed(single, asText(first), asText(second));
    if (attempt == nullptr)
        return out;
    const auto [signature, payload] = chunk.batch.resolved(*attempt);
    return out + packed(attempt->algorithm, asText(signature), asText(payload));
}

Chunk restoreRecord(std::string_view saved) {
    ByteCursor in(asBytes(saved));
    auto chunk = unpacked<Chunk>(in);
    std::string_view first;
    std::string_view second;
    if (!in.rest().empty()) {
        unpackInto(in, first, second);
        chunk.batch.addKey(keyFromStoredParts(asBytes(first), asBytes(second)));
    }
    if (Algorithm algorithm; !in.rest().empty()) {
        unpackInto(in, algorithm, first, second);
        chunk.batch.add(0, algorithm, asBytes(first), asBytes(second));
    }
    return chunk;
}

} // namespace sigmill
