#include "input/block_feed.h"

#include "files/scratch.h"
#include "input/record_builder.h"

#include <algorithm>
#include <utility>

namespace sigmill {

BlockFeed::BlockFeed(Source& file, std::size_t start, const std::stop_token& stop)
    : file_(file), size_(file.storedSize(stop)), offset_(start) {
    if (!size_)
        file.read(threadScratch(start), stop);
}

BlockFeed::Block BlockFeed::claim(const Request& request) {
    // A few long records say little of the next, which may be millions of short ones.
    const std::size_t trusted = std::max<std::size_t>(recordsSeen_ * recordsSeen_, 4);
    const std::size_t records = std::clamp<std::size_t>(request.wanted, 1, trusted);
    const std::size_t size = std::min(records * recordBytes_, largestBlock);
    Block block;
    if (size_) {
        const std::uint64_t left = *size_ - std::min(offset_, *size_);
        block.bytes = request.builder.textSpace(std::min<std::uint64_t>(size, left));
        block.offset = offset_;
        block.bytesOnDisk = block.bytes.size();
        block.isLast = left <= size;
        offset_ += block.bytes.size();
    } else {
        block.bytes = request.builder.textSpace(size);
        block.bytes = block.bytes.first(file_.readPromptly(block.bytes, request.stop));
        block.bytesOnDisk = file_.consumed() - std::exchange(consumed_, file_.consumed());
        block.isLast = block.bytes.empty();
    }
    block.turn = turns_++;
    return block;
}

void BlockFeed::load(const Block& block, std::size_t offset, std::size_t size) const {
    if (block.offset)
        file_.readAt(*block.offset + offset, block.bytes.subspan(offset, size));
}

void BlockFeed::hash(const Block& block) const {
    if (block.offset)
        file_.hashAt(*block.offset, block.text());
}

void BlockFeed::noteRecords(std::size_t count, std::size_t bytes) {
    recordsSeen_ = std::max<std::size_t>(count, 1);
    recordBytes_ = count > 0 ? std::max<std::size_t>(bytes / count, 1) : std::min(2 * recordBytes_, largestBlock);
}

} // namespace sigmill
