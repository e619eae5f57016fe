// Where a static log keeps its files: tile/data/x001/234, tile/0/..., issuer/HASH.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace sigmill {

struct DataTilePath {
    /// The folder that holds `tile`.
    std::filesystem::path log;
    /// Of its first entry, if the path is spelled as a log spells it.
    std::optional<std::uint64_t> firstIndex;
};
std::optional<DataTilePath> dataTilePath(const std::filesystem::path& file);

} // namespace sigmill
