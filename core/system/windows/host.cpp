#include "system/host.h"

#include "system/windows/win32.h"

#include <array>

namespace sigmill {

std::string machineName() {
    std::array<wchar_t, 256> name{};
    DWORD size = name.size();
    GetComputerNameExW(ComputerNameDnsHostname, name.data(), &size);
    return win32::narrow(name.data());
}

std::string processorName() {
    std::string name =
        win32::registryText(LR"(HARDWARE\DESCRIPTION\System\CentralProcessor\0)", L"ProcessorNameString");
    name.erase(name.find_last_not_of(' ') + 1);
    return name.empty() ? "x86_64" : name;
}

std::string systemName() {
    return "Windows build " +
           win32::registryText(LR"(SOFTWARE\Microsoft\Windows NT\CurrentVersion)", L"CurrentBuildNumber") + " x86_64";
}

} // namespace sigmill
