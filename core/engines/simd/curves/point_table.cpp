#include "engines/simd/curves/point_table.h"

namespace sigmill {
namespace {

constexpr std::size_t hugePage = std::size_t{2} << 20;

} // namespace

AlignedMemory::AlignedMemory(std::size_t size) {
    if (size > hugePage / 2) {
        // At this size the buffer is a mapping of its own, so it starts on a page.
        words_ = reinterpret_cast<std::uint64_t*>(large_.extend(size).data());
    } else {
        small_ = std::make_unique_for_overwrite<Line[]>((size + sizeof(Line) - 1) / sizeof(Line));
        words_ = reinterpret_cast<std::uint64_t*>(small_.get());
    }
}

std::size_t AlignedMemory::footprint(std::size_t size) {
    return size > hugePage / 2 ? (size + hugePage - 1) / hugePage * hugePage : size;
}

} // namespace sigmill
