#include "system/environment.h"

#include "system/descriptor.h"
#include "system/host.h"
#include "system/windows/win32.h"

#include <fmt/format.h>
#include <psapi.h>

#include <algorithm>
#include <array>

namespace sigmill {

Variables environmentVariables() {
    Variables variables;
    wchar_t* const block = GetEnvironmentStringsW();
    for (std::wstring_view entry = block; !entry.empty(); entry = entry.data() + entry.size() + 1)
        // Each drive's current folder is kept under a name such as "=C:".
        if (const auto equals = entry.find(L'='); equals != 0 && equals != std::wstring_view::npos)
            variables.emplace(win32::narrow(entry.substr(0, equals)), win32::narrow(entry.substr(equals + 1)));
    FreeEnvironmentStringsW(block);
    return variables;
}

ScopedVariable::ScopedVariable(std::string name, const std::string& value) : name_(std::move(name)) {
    if (const wchar_t* before = _wgetenv(win32::wide(name_).c_str()))
        before_ = win32::narrow(before);
    _wputenv(win32::wide(name_ + '=' + value).c_str());
}

ScopedVariable::~ScopedVariable() {
    _wputenv(win32::wide(name_ + '=' + before_.value_or("")).c_str());
}

std::vector<std::filesystem::path> loadedLibraries() {
    std::array<HMODULE, 1024> modules{};
    DWORD size = 0;
    EnumProcessModules(GetCurrentProcess(), modules.data(), sizeof modules, &size);
    std::vector<std::filesystem::path> libraries;
    // The first is the program.
    for (std::size_t index = 1; index < std::min(size / sizeof(HMODULE), modules.size()); ++index)
        libraries.emplace_back(
            win32::textFrom([&](wchar_t* text, DWORD room) { return GetModuleFileNameW(modules[index], text, room); }));
    return libraries;
}

std::optional<std::string> troubleLoading(const std::string& library) {
    if (LoadLibraryExW(win32::wide(library).c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) != nullptr)
        return std::nullopt;
    return os::lastCause();
}

std::string bootIdentity() {
    using namespace std::chrono;
    const auto start = floor<minutes>(system_clock::now() - milliseconds(GetTickCount64()));
    std::string identity = fmt::format("{} {}", machineName(), start.time_since_epoch().count());
    // Graphics drivers come and go without a restart.
    const std::string adapters = R"(SYSTEM\CurrentControlSet\Control\Class\{4d36e968-e325-11ce-bfc1-08002be10318})";
    for (int adapter = 0; adapter < 32; ++adapter)
        identity +=
            ' ' + win32::registryText(win32::wide(fmt::format("{}\\{:04}", adapters, adapter)), L"DriverVersion");
    return identity;
}

} // namespace sigmill
