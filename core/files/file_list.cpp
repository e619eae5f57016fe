#include "files/file_list.h"

#include "base/note.h"

#include <algorithm>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannotList(const fs::path& path, const std::error_code& error) {
    throw Error(Note(PHRASE("core", "Cannot read %1: %2"), path.string(), error.message()));
}

/// `above` holds the folders that lead here, so that a link back to one of them is not followed for ever.
void listFolder(const fs::path& folder, std::vector<fs::path> above, std::size_t limit,
                std::vector<ListedFile>& files) {
    std::error_code error;
    const fs::path real = fs::canonical(folder, error);
    if (std::ranges::find(above, real) != above.end())
        return;
    above.push_back(real);
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end && entries.size() < limit;
         entry.increment(error))
        if (!entry->path().filename().string().starts_with('.'))
            entries.push_back(*entry);
    if (error)
        cannotList(folder, error);
    std::ranges::sort(entries, {},
                      [](const fs::directory_entry& entry) -> const std::string& { return entry.path().native(); });
    for (const fs::directory_entry& entry : entries) {
        if (files.size() >= limit)
            return;
        if (entry.is_directory(error))
            listFolder(entry.path(), above, limit, files);
        else if (entry.is_regular_file(error))
            files.push_back({entry.path(), entry.file_size(error), true});
        // A link to nothing is listed, so that reading it reports the loss.
        else if (!entry.exists(error))
            files.push_back({entry.path(), 0, true});
    }
}

} // namespace

std::vector<ListedFile> listFiles(const std::vector<fs::path>& paths, std::size_t mostPerFolder) {
    std::vector<ListedFile> files;
    for (const fs::path& path : paths) {
        std::error_code error;
        const fs::file_status status = path == "-" ? fs::file_status(fs::file_type::fifo) : fs::status(path, error);
        if (error)
            cannotList(path, error);
        std::vector<ListedFile> listed;
        if (is_directory(status))
            listFolder(path, {}, mostPerFolder, listed);
        else
            listed.push_back(
                {path, is_regular_file(status) ? std::optional(fs::file_size(path, error)) : std::nullopt});
        std::ranges::move(listed, std::back_inserter(files));
    }
    return files;
}

} // namespace sigmill
