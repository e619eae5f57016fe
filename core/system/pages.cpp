#include "system/pages.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <new>

namespace sigmill {

std::size_t Pages::footprint(std::size_t size) {
    const std::size_t step = size > mostOnHeap ? std::size_t{2} << 20 : pageSize;
    return (size + step - 1) / step * step;
}

Pages::Pages(std::size_t leastSize) {
    const std::size_t size = footprint(leastSize);
    // Other systems give huge pages only to privileged programs.
#ifdef __linux__
    if (size > mostOnHeap) {
        void* memory = ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED)
            throw std::bad_alloc();
        ::madvise(memory, size, MADV_HUGEPAGE);
        memory_ = {memory, Release{size}};
        return;
    }
#endif
    memory_ = {::operator new (size, std::align_val_t{pageSize}), Release{size}};
}

void Pages::Release::operator()(void* memory) const {
#ifdef __linux__
    if (size > mostOnHeap)
        return void(::munmap(memory, size));
#endif
    ::operator delete (memory, std::align_val_t{pageSize});
}

} // namespace sigmill
