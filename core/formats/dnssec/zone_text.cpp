#include "formats/dnssec/zone_text.h"

#include "files/scratch.h"
#include "files/stored_file.h"

#include <algorithm>

namespace sigmill {

ZoneText::ZoneText(Source source)
    : source_(std::move(source)),
      canReopen_(source_.path() != "-" && (source_.lastStoredSize() || isFile(source_.path()))) {}

ZoneText::Range ZoneText::take(std::uint64_t offset, std::size_t size, const std::stop_token& stop) {
    Range range{.offset = offset};
    try {
        if (const auto whole = isSpooled_ ? spool_->size() : source_.plainSize(stop))
            range.diskBytes = range.size = std::min<std::uint64_t>(size, *whole - std::min(offset, *whole));
        else
            read(range, size, stop);
    } catch (const Error& error) {
        range.failure = error.note();
    }
    return range;
}

void ZoneText::read(Range& range, std::size_t size, const std::stop_token& stop) {
    const std::uint64_t consumed = position_ == 0 ? 0 : source_.consumed();
    range.bytes.reset(new char[size]);
    const std::span<char> buffer(range.bytes.get(), size);
    while (position_ < range.offset) {
        const std::size_t count =
            source_.read(buffer.first(std::min<std::uint64_t>(size, range.offset - position_)), stop);
        if (count == 0)
            return;
        position_ += count;
    }
    range.size = tail_.copy(buffer.data(), size, tail_.size() - (position_ - range.offset));
    while (range.size < size) {
        const std::size_t count = source_.read(buffer.subspan(range.size), stop);
        if (count == 0)
            break;
        if (!canReopen_ && !spool_)
            spool_ = std::make_unique<Spool>();
        if (spool_)
            spool_->append(buffer.subspan(range.size, count));
        range.size += count;
        position_ += count;
    }
    tail_ = std::string_view(buffer.data(), range.size).substr(range.size - std::min(range.size, mostOverlap));
    range.diskBytes = source_.consumed() - consumed;
}

std::string_view ZoneText::load(const Range& range) const {
    if (range.bytes || range.size == 0)
        return {range.bytes.get(), range.size};
    const std::span<char> buffer = threadScratch(range.size);
    if (isSpooled_)
        spool_->readAt(range.offset, buffer);
    else
        source_.readAt(range.offset, buffer);
    return {buffer.data(), buffer.size()};
}

void ZoneText::drain(const std::stop_token& stop) {
    while (position_ > 0 && source_.read(threadScratch(Source::headSize), stop) > 0) {
    }
}

void ZoneText::rewind() {
    isSpooled_ = spool_ != nullptr;
    position_ = 0;
    tail_.clear();
    tail_.shrink_to_fit();
    if (canReopen_)
        source_.close();
}

} // namespace sigmill
