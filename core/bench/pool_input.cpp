#include "bench/pool_input.h"

#include "run/counted_input.h"

#include <charconv>

namespace sigmill {
namespace {

void addPoolRecord(const Pool& pool, std::uint64_t number, Chunk& chunk) {
    std::array<char, 20> digits{};
    const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number + 1).ptr;
    const auto attempt = static_cast<std::uint32_t>(chunk.records.size());
    Record record{.line = number + 1,
                  .id = chunk.keep({digits.data(), end}),
                  .firstAttempt = attempt,
                  .attemptCount = 1,
                  .key = chunk.batch[attempt].key};
    if (const std::size_t index = number % pool.size(); !pool.valid(index)) {
        record.evidence = static_cast<std::uint32_t>(chunk.evidence.size());
        chunk.evidence.push_back({.algorithm = pool.algorithm(), .message = chunk.keep(pool.message(index))});
    }
    chunk.records.push_back(record);
}

} // namespace

void readPool(const Pool& pool, std::uint64_t first, std::size_t count, Chunk& chunk) {
    chunk.clear();
    chunk.inputBytes = count;
    chunk.sources.emplace_back("generated");
    for (const std::size_t key : pool.fill(chunk.batch, first, count))
        chunk.keyNames.push_back(chunk.keep(Pool::keyName(key)));
    chunk.records.reserve(count);
    for (std::uint64_t number = first; number < first + count; ++number)
        addPoolRecord(pool, number, chunk);
}

std::unique_ptr<Input> repeatPool(std::shared_ptr<const Pool> pool, std::optional<std::uint64_t> count) {
    const auto fill = [pool = std::move(pool)](std::uint64_t first, std::size_t size, Chunk& chunk,
                                               std::stop_token stop) {
        throwIfStopped(stop);
        readPool(*pool, first, size, chunk);
    };
    return std::make_unique<CountedInput>(count, 1, fill);
}

} // namespace sigmill
