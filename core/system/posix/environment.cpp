#include "system/environment.h"

#include <dlfcn.h>
#include <unistd.h>
#ifdef __APPLE__
#include <crt_externs.h>
#include <mach-o/dyld.h>
#include <sys/sysctl.h>
#define environ (*_NSGetEnviron())
#else
#include <link.h>
#endif

#include <array>
#include <atomic>
#include <deque>
#include <fstream>
#include <mutex>

namespace sigmill {
namespace {

/// `setenv` moves and frees the array that another thread's `getenv` may be walking. This swaps in a new array, and
/// changes or frees none.
void replaceVariable(const std::string& name, const std::optional<std::string>& value) {
    static std::mutex mutex;
    static auto& kept = *new std::deque<std::pair<std::string, std::vector<char*>>>();
    const std::scoped_lock lock(mutex);
    auto& [assignment, entries] = kept.emplace_back(name + '=', std::vector<char*>());
    for (char** entry = environ; *entry; ++entry)
        if (!std::string_view(*entry).starts_with(assignment))
            entries.push_back(*entry);
    if (value)
        entries.push_back(assignment.append(*value).data());
    entries.push_back(nullptr);
    std::atomic_ref(environ).store(entries.data());
}

} // namespace

Variables environmentVariables() {
    Variables variables;
    for (char** entry = std::atomic_ref(environ).load(); *entry; ++entry) {
        const std::string_view text = *entry;
        if (const auto equals = text.find('='); equals != std::string_view::npos)
            variables.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
    return variables;
}

ScopedVariable::ScopedVariable(std::string name, const std::string& value) : name_(std::move(name)) {
    if (const char* before = std::getenv(name_.c_str()))
        before_ = before;
    replaceVariable(name_, value);
}

ScopedVariable::~ScopedVariable() {
    replaceVariable(name_, before_);
}

std::vector<std::filesystem::path> loadedLibraries() {
    std::vector<std::filesystem::path> libraries;
#ifdef __APPLE__
    for (std::uint32_t index = 1; const char* name = _dyld_get_image_name(index); ++index)
        libraries.emplace_back(name);
#else
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* found) {
            if (*library->dlpi_name == '/')
                static_cast<decltype(libraries)*>(found)->emplace_back(library->dlpi_name);
            return 0;
        },
        &libraries);
#endif
    return libraries;
}

std::optional<std::string> troubleLoading(const std::string& library) {
    if (dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL))
        return std::nullopt;
    return dlerror();
}

std::string bootIdentity() {
#ifdef __APPLE__
    std::array<char, 64> identity{};
    std::size_t size = identity.size() - 1;
    ::sysctlbyname("kern.bootsessionuuid", identity.data(), &size, nullptr, 0);
    return identity.data();
#else
    std::string identity;
    std::ifstream("/proc/sys/kernel/random/boot_id") >> identity;
    return identity;
#endif
}

} // namespace sigmill
