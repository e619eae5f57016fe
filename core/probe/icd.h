// The loader finds drivers through ICD files, each of which names one driver's library.
#pragma once

#include "system/folders.h"

#include <vector>

namespace sigmill {

inline constexpr const char* icdFolderVariable = "OCL_ICD_VENDORS";

struct Icd {
    std::string fileName;
    std::string library;
};

/// The files that the loader would read, by name. Empty if it has none, or was pointed at something but a folder.
std::vector<Icd> installedIcds();

/// A folder to point `icdFolderVariable` at, so that the loader loads these drivers and no others.
class IcdFolder {
public:
    explicit IcdFolder(const std::vector<Icd>& icds);
    /// With the closing slash that Khronos' loader wants.
    std::string setting() const { return folder_.path() / ""; }

private:
    TemporaryFolder folder_;
};

} // namespace sigmill
