#include "work/request.h"

#include "formats/covers_file.h"

#include <algorithm>

namespace sigmill::gui {

bool canBeReadTwice(const std::filesystem::path& path) {
    std::error_code error;
    return path != "-" && !std::filesystem::is_other(path, error);
}

bool Request::repeatable() const {
    return !demo() && std::ranges::all_of(keys, canBeReadTwice) && std::ranges::all_of(signatures, canBeReadTwice);
}

void Request::protectInputs(const std::filesystem::path& path) const {
    const auto covers = [&](const std::filesystem::path& input) { return coversFile(input, path); };
    if (std::filesystem::exists(path) && (std::ranges::any_of(keys, covers) || std::ranges::any_of(signatures, covers)))
        throw Error(Note(PHRASE("core", "%1 is one of the inputs, so it is not overwritten. Choose another name."),
                         path.string()));
}

EngineSource enginesOf(const std::shared_ptr<Catalog>& catalog) {
    return {[catalog](const std::stop_token& stop) { return catalog->list(stop); },
            [catalog](const std::string& id, const std::string& variant, const std::stop_token& stop) {
                return catalog->open(id, variant, stop);
            }};
}

} // namespace sigmill::gui
