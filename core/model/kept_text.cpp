#include "model/kept_text.h"

#include "base/prefetch.h"

#include <algorithm>
#include <utility>

namespace sigmill {
namespace {

/// For the rows that span two blocks, which are copied.
constexpr std::size_t spareText = std::size_t{64} << 10;
constexpr std::size_t mostText = std::size_t{32} << 20;

} // namespace

std::span<char> KeptText::lend(std::size_t size) {
    use_.block = size;
    if (size_ > 0 || size > mostText || lastUse_.block == 0 ||
        2 * (lastUse_.keptInPlace + lastUse_.copied) < lastUse_.block)
        return {};
    // Most of what is copied from a block that is not lent will be kept in place.
    const std::size_t needed = size + spareText + (lastUse_.lent > 0 ? lastUse_.copied : 0);
    if (needed > room_.size()) {
        grow(needed + needed / 8);
        outgrown_.clear();
    }
    size_ = use_.lent = size;
    return room_.first(size);
}

bool KeptText::copyIn(std::string_view piece) {
    use_.copied += piece.size();
    if (piece.size() >= room_.size() - size_) {
        // Moving a lent block would cost more than the few pieces that do not fit beside it.
        if (use_.lent > 0 || size_ + piece.size() > mostText)
            return false;
        grow(std::max(2 * (size_ + piece.size()), spareText));
    }
    prefetchAhead(asBytes({room_.data(), room_.size()}), size_, piece.size());
    copyBytes(asBytes(piece), &room_[size_]);
    size_ += piece.size();
    return true;
}

void KeptText::grow(std::size_t capacity) {
    auto larger = std::make_shared<const Pages>(capacity);
    copyBytes(asBytes({room_.data(), size_}), larger->data());
    room_ = {larger->data<char>(), larger->size()};
    outgrown_.push_back(std::exchange(pages_, std::move(larger)));
}

void KeptText::clear() {
    lastUse_ = std::exchange(use_, {});
    size_ = 0;
    outgrown_.clear();
}

} // namespace sigmill
