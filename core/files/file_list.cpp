#include "files/file_list.h"

#include "system/parallel.h"
#include "system/paths.h"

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
    bool everything;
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
        std::ranges::sort(
            entries, {}, [](const fs::directory_entry& entry) -> const auto& { return entry.path().native(); });
        for (const fs::directory_entry& entry : entries)
            if (files.size() < limit)
                add(entry);
    }

    void add(const fs::directory_entry& entry) {
        std::error_code error;
        const std::string& path = textOf(entry.path());
        const std::string_view name = std::string_view(path).substr(path.find_last_of(pathSeparators) + 1);
        if (name == ".git" || (!everything && name.starts_with('.')) ||
            (isLitter(name, 0) && entry.is_regular_file(error) && isLitter(name, entry.file_size(error))))
            return;
        if (entry.is_directory(error))
            return list(entry.path());
        // A link to nothing is listed as a file, so that reading it reports the loss.
        const bool isSpecial = !entry.is_regular_file(error) && entry.exists(error);
        if (everything || !isSpecial)
            files.push_back({entry.path(), 0, true, isSpecial});
    }

    /// This takes a system call for each file, where listing takes one for hundreds.
    void findStamps() {
        runShortTasks(files.size(), [this](std::size_t index) {
            ListedFile& file = files[index];
            file.stamp = stampOf(file.path);
            file.size = file.size ? std::optional(sizeIn(file.stamp)) : std::nullopt;
        });
    }
};

} // namespace

bool isLitter(std::string_view name, std::uint64_t size) {
    return name == ".DS_Store" || name == "Thumbs.db" || (name == "_SUCCESS" && size == 0);
}

bool isExcluded(const fs::path& file, const fs::path& named, std::span<const std::string> globs) {
    const auto matches = [globs](const fs::path& path) {
        return std::ranges::any_of(globs, [&](std::string glob) {
            if (glob.ends_with('/'))
                glob.pop_back();
            return pathMatchesGlob(glob.substr(glob.starts_with("./") ? 2 : 0), path);
        });
    };
    fs::path relative;
    for (const fs::path& part : file == named ? file.filename() : file.lexically_relative(named))
        if (relative /= part; matches(part) || matches(relative) || matches((named / relative).lexically_normal()))
            return true;
    return matches(file.lexically_normal());
}

std::vector<ListedFile> listFiles(const std::vector<fs::path>& paths, const ListOptions& options,
                                  std::uint64_t* excluded) {
    std::vector<ListedFile> files;
    for (const fs::path& path : paths) {
        std::error_code error;
        const fs::file_status status = path == "-" ? fs::file_status(fs::file_type::fifo) : fs::status(path, error);
        if (error)
            cannotList(path, error);
        FolderWalk walk{options.mostPerFolder, options.everything};
        if (is_directory(status))
            walk.list(path);
        else
            walk.files = {{path, is_regular_file(status) ? std::optional<std::uint64_t>(0) : std::nullopt}};
        walk.findStamps();
        for (ListedFile& file : walk.files)
            if (options.exclude.empty() || !isExcluded(file.path, path, options.exclude))
                files.push_back(std::move(file));
            else if (excluded != nullptr)
                ++*excluded;
    }
    return files;
}

} // namespace sigmill
