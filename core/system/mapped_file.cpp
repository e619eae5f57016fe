#include "system/mapped_file.h"

#ifdef __linux__

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <map>
#include <mutex>

namespace sigmill {
namespace {

/// A file is mapped in overlapping windows, since page tables are freed only with their mapping.
constexpr std::size_t windowStep = MappedFile::largestPiece;
constexpr std::size_t windowSize = 2 * windowStep;

/// What the signal handler, which can reach only what is static, knows of a window.
struct WindowEntry {
    std::atomic<std::uint8_t*> start;
    std::atomic<bool> torn;
};
std::array<WindowEntry, 256> windowEntries;
struct sigaction earlierBusAction;

void onBusError(int number, siginfo_t* fault, void* /*context*/) {
    const auto address = reinterpret_cast<std::uintptr_t>(fault->si_addr);
    for (WindowEntry& entry : windowEntries) {
        std::uint8_t* start = entry.start;
        if (fault->si_code <= 0 || start == nullptr || address - reinterpret_cast<std::uintptr_t>(start) >= windowSize)
            continue;
        entry.torn = true;
        if (::mmap(start, windowSize, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) != MAP_FAILED)
            return;
    }
    ::sigaction(number, &earlierBusAction, nullptr);
    ::raise(number);
}

void catchBusErrors() {
    struct sigaction action {};
    action.sa_sigaction = onBusError;
    action.sa_flags = SA_SIGINFO;
    ::sigaction(SIGBUS, &action, &earlierBusAction);
}

/// Null if the file cannot be mapped, or too many are.
std::shared_ptr<WindowEntry> mapWindow(int descriptor, std::uint64_t offset) {
    static std::once_flag caught;
    std::call_once(caught, catchBusErrors);
    void* memory = ::mmap(nullptr, windowSize, PROT_READ, MAP_SHARED, descriptor, static_cast<off_t>(offset));
    if (memory == MAP_FAILED)
        return nullptr;
    const auto unmap = [](WindowEntry* entry) {
        entry->torn = false;
        ::munmap(entry->start.exchange(nullptr), windowSize);
    };
    for (WindowEntry& entry : windowEntries)
        if (std::uint8_t* vacant = nullptr;
            entry.start.compare_exchange_strong(vacant, static_cast<std::uint8_t*>(memory)))
            return {&entry, unmap};
    ::munmap(memory, windowSize);
    return nullptr;
}

} // namespace

struct MappedFile::State {
    int descriptor = -1;
    struct stat opened {};
    std::shared_ptr<std::atomic<bool>> changed;
    std::mutex mutex;
    std::map<std::uint64_t, std::weak_ptr<WindowEntry>> windows;

    ~State() { ::close(descriptor); }

    std::shared_ptr<WindowEntry> windowAt(std::uint64_t offset) {
        const std::scoped_lock lock(mutex);
        std::erase_if(windows, [](const auto& entry) { return entry.second.expired(); });
        std::shared_ptr<WindowEntry> window = windows[offset].lock();
        if (!window)
            windows[offset] = window = mapWindow(descriptor, offset);
        return window;
    }

    bool isAsOpened() const {
        struct stat now {};
        return ::fstat(descriptor, &now) == 0 && now.st_size == opened.st_size &&
               now.st_mtim.tv_sec == opened.st_mtim.tv_sec && now.st_mtim.tv_nsec == opened.st_mtim.tv_nsec;
    }
};

MappedFile::MappedFile(const std::filesystem::path& path, std::shared_ptr<std::atomic<bool>> changed)
    : state_(std::make_shared<State>()) {
    state_->descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    ::fstat(state_->descriptor, &state_->opened);
    state_->changed = std::move(changed);
}

std::uint64_t MappedFile::size() const {
    return static_cast<std::uint64_t>(state_->opened.st_size);
}

Loan MappedFile::lend(std::uint64_t offset, std::size_t size) const {
    const std::size_t within = offset % windowStep;
    const auto window = size <= largestPiece ? state_->windowAt(offset - within) : nullptr;
    if (!window)
        return {};
    const std::size_t lead = within % static_cast<std::size_t>(::sysconf(_SC_PAGESIZE));
    std::uint8_t* pages = window->start + (within - lead);
    if (::madvise(pages, lead + size, MADV_POPULATE_READ) != 0)
        return {};
    const auto isIntact = [state = state_, window] {
        if (window->torn || !state->isAsOpened())
            *state->changed = true;
        return !*state->changed;
    };
    const auto release = [isIntact, pages, length = lead + size](const std::uint8_t*) {
        ::madvise(pages, length, MADV_DONTNEED);
        isIntact();
    };
    return {{pages + lead, release}, size, isIntact};
}

} // namespace sigmill

#else

// Only Linux can fetch a mapping's pages in one call. Elsewhere every piece is read.
namespace sigmill {

MappedFile::MappedFile(const std::filesystem::path& /*path*/, std::shared_ptr<std::atomic<bool>> /*changed*/) {}

std::uint64_t MappedFile::size() const {
    return 0;
}

Loan MappedFile::lend(std::uint64_t /*offset*/, std::size_t /*size*/) const {
    return {};
}

} // namespace sigmill

#endif
