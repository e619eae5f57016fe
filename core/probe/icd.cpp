#include "probe/icd.h"

#include <algorithm>
#include <fstream>

namespace sigmill {
namespace {

std::filesystem::path loadersIcdFolder() {
    for (const char* variable : {icdFolderVariable, "OPENCL_VENDOR_PATH"})
        if (const char* value = std::getenv(variable); value && *value)
            return value;
    return "/etc/OpenCL/vendors";
}

} // namespace

std::vector<Icd> installedIcds() {
    std::vector<Icd> icds;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(loadersIcdFolder(), error)) {
        if (entry.path().extension() != ".icd")
            continue;
        Icd& icd = icds.emplace_back(Icd{.fileName = entry.path().filename()});
        std::getline(std::ifstream(entry.path()), icd.library);
    }
    std::ranges::sort(icds, {}, &Icd::fileName);
    return icds;
}

IcdFolder::IcdFolder(const std::vector<Icd>& icds) {
    for (const Icd& icd : icds)
        std::ofstream(folder_.path() / icd.fileName) << icd.library << '\n';
}

} // namespace sigmill
