#include "bench/pool_input.h"

#include <charconv>
#include <mutex>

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

class PoolInput final : public Input {
public:
    PoolInput(std::shared_ptr<const Pool> pool, std::optional<std::uint64_t> count)
        : pool_(std::move(pool)), count_(count) {}

    bool read(Chunk& chunk, std::size_t wanted, std::stop_token stop) override {
        if (stop.stop_requested())
            throw Stopped();
        std::unique_lock lock(mutex_);
        const std::uint64_t first = records_;
        const std::size_t count =
            std::min<std::uint64_t>(std::max<std::size_t>(wanted, 1), count_.value_or(UINT64_MAX) - first);
        if (count == 0)
            return false;
        records_ += count;
        chunk.sequence = chunks_++;
        lock.unlock();
        readPool(*pool_, first, count, chunk);
        return true;
    }

    std::optional<std::uint64_t> totalBytes() const override { return count_; }
    std::vector<std::filesystem::path> files() const override { return {}; }
    InputReport report() const override { return {}; }

private:
    std::shared_ptr<const Pool> pool_;
    std::optional<std::uint64_t> count_;
    std::mutex mutex_;
    std::uint64_t records_ = 0;
    std::uint64_t chunks_ = 0;
};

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
    return std::make_unique<PoolInput>(std::move(pool), count);
}

} // namespace sigmill
