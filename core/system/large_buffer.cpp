#include "system/large_buffer.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <algorithm>
#include <cstdlib>

namespace sigmill {
namespace {

constexpr std::size_t largestHeapBuffer = std::size_t{1} << 20;
/// Pages that are never touched cost nothing, and a roomy mapping seldom has to move.
constexpr std::size_t smallestMapping = std::size_t{32} << 20;

#ifdef __linux__
void* mapHugePages(std::size_t size) {
    void* memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return nullptr;
    ::madvise(memory, size, MADV_HUGEPAGE);
    return memory;
}

void unmapHugePages(void* memory, std::size_t size) {
    ::munmap(memory, size);
}
#else
// Other systems give huge pages only to privileged programs.
void* mapHugePages(std::size_t size) {
    return std::malloc(size);
}

void unmapHugePages(void* memory, std::size_t /*size*/) {
    std::free(memory);
}
#endif

} // namespace

LargeBuffer::LargeBuffer(const LargeBuffer& other) {
    std::copy_n(other.data(), other.size(), extend(other.size()).data());
}

void LargeBuffer::Release::operator()(std::uint8_t* memory) const {
    if (capacity > largestHeapBuffer)
        unmapHugePages(memory, capacity);
    else
        std::free(memory);
}

void LargeBuffer::grow(std::size_t least) {
    const bool mapped = least > largestHeapBuffer;
    const std::size_t capacity = mapped ? std::max(2 * least, smallestMapping) : std::min(2 * least, largestHeapBuffer);
    decltype(memory_) larger(static_cast<std::uint8_t*>(mapped ? mapHugePages(capacity) : std::malloc(capacity)),
                             Release{capacity});
    if (!larger)
        throw std::bad_alloc();
    std::copy_n(data(), size_, larger.get());
    memory_ = std::move(larger);
}

} // namespace sigmill
