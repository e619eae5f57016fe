#include "system/environment.h"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <fstream>

namespace sigmill {

Variables environmentVariables() {
    Variables variables;
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view text = *entry;
        if (const auto equals = text.find('='); equals != std::string_view::npos)
            variables.emplace(text.substr(0, equals), text.substr(equals + 1));
    }
    return variables;
}

ScopedVariable::ScopedVariable(std::string name, const std::string& value) : name_(std::move(name)) {
    if (const char* before = std::getenv(name_.c_str()))
        before_ = before;
    setenv(name_.c_str(), value.c_str(), 1);
}

ScopedVariable::~ScopedVariable() {
    if (before_)
        setenv(name_.c_str(), before_->c_str(), 1);
    else
        unsetenv(name_.c_str());
}

std::vector<std::filesystem::path> loadedLibraries() {
    std::vector<std::filesystem::path> libraries;
    dl_iterate_phdr(
        [](dl_phdr_info* library, std::size_t, void* found) {
            if (*library->dlpi_name == '/')
                static_cast<decltype(libraries)*>(found)->emplace_back(library->dlpi_name);
            return 0;
        },
        &libraries);
    return libraries;
}

std::optional<std::string> troubleLoading(const std::string& library) {
    if (dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL))
        return std::nullopt;
    return dlerror();
}

std::string bootIdentity() {
    std::string identity;
    std::ifstream("/proc/sys/kernel/random/boot_id") >> identity;
    return identity;
}

} // namespace sigmill
