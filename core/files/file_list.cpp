#include "files/file_list.h"

#include "system/parallel.h"

#include <algorithm>
#include <set>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannotList(const fs::path& path, const std::error_code& error) {
    // A token is a credential, and this message may end up in a log.
    const std::string name = path.string();
    if (const std::size_t header = name.find("eyJ");
        header != std::string::npos && std::ranges::count(std::string_view(name).substr(header), '.') >= 2)
        throw Error(Note(PHRASE("core", "A token was given in place of a file. Put it in a file, or pipe it to -.")));
    throw Error(Note(PHRASE("core", "Cannot read %1: %2"), name, error.message()));
}

struct FolderWalk {
    std::size_t limit;
    std::vector<Note>* leftOut;
    std::vector<ListedFile> files;
    std::set<fs::path> visited;

    void list(const fs::path& folder) {
        std::error_code error;
        if (const fs::path real = fs::canonical(folder, error); !error && !visited.insert(real).second)
            return;
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end && entries.size() < limit;
             entry.increment(error))
            entries.push_back(*entry);
        if (error)
            cannotList(folder, error);
        std::ranges::sort(entries, {},
                          [](const fs::directory_entry& entry) -> const std::string& { return entry.path().native(); });
        for (const fs::directory_entry& entry : entries)
            if (files.size() < limit)
                add(entry);
    }

    void add(const fs::directory_entry& entry) {
        std::error_code error;
        if (entry.path().filename().string().starts_with('.'))
            leaveOut(PHRASE("core", "%1 was passed over, since its name starts with a dot."), entry.path());
        else if (entry.is_directory(error))
            list(entry.path());
        else if (!entry.is_regular_file(error) && entry.exists(error))
            leaveOut(PHRASE("core", "%1 is a pipe, a socket or a device, and was passed over."), entry.path());
        else // A link to nothing is listed too, so that reading it reports the loss.
            files.push_back({entry.path(), 0, true});
    }

    /// This takes a system call for each file, where listing takes one for hundreds.
    void findSizes() {
        runShortTasks(files.size(), [this](std::size_t index) {
            std::error_code error;
            const std::uint64_t size = fs::file_size(files[index].path, error);
            files[index].size = error ? 0 : size;
        });
    }

    void leaveOut(const char* phrase, const fs::path& path) const {
        if (leftOut != nullptr)
            leftOut->emplace_back(phrase, path.string());
    }
};

} // namespace

std::vector<ListedFile> listFiles(const std::vector<fs::path>& paths, std::size_t mostPerFolder,
                                  std::vector<Note>* leftOut) {
    std::vector<ListedFile> files;
    for (const fs::path& path : paths) {
        std::error_code error;
        const fs::file_status status = path == "-" ? fs::file_status(fs::file_type::fifo) : fs::status(path, error);
        if (error)
            cannotList(path, error);
        if (is_directory(status)) {
            FolderWalk walk{mostPerFolder, leftOut};
            walk.list(path);
            walk.findSizes();
            std::ranges::move(walk.files, std::back_inserter(files));
        } else {
            files.push_back({path, is_regular_file(status) ? std::optional(fs::file_size(path, error)) : std::nullopt});
        }
    }
    return files;
}

} // namespace sigmill
