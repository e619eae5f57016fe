#include "files/file_list.h"

#include "system/parallel.h"
#include "system/paths.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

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

std::vector<fs::directory_entry> sortedEntries(const fs::path& folder, std::size_t most) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end && entries.size() < most;
         entry.increment(error))
        entries.push_back(*entry);
    if (error)
        cannotList(folder, error);
    std::ranges::sort(
        entries, {}, [](const fs::directory_entry& entry) -> const auto& { return entry.path().native(); });
    return entries;
}

/// Links can give a folder several paths. It is listed under the first. What the globs leave out there gets another
/// look under its own path and under one further link, so that a link with an excluded name hides nothing.
struct FolderWalk {
    struct Folder {
        bool isOpen = false;
        bool hadFurtherLink = false;
        std::set<std::string> leftOut;
    };

    const fs::path& named;
    const ListOptions& options;
    std::vector<ListedFile> files;
    std::map<fs::path, Folder> folders;

    bool excludes(const fs::path& path) const { return isExcluded(path, named, options.exclude); }

    void list(const fs::path& path, bool isLinked) {
        std::error_code error;
        const fs::path real = fs::canonical(path, error);
        const auto [known, isNew] = folders.try_emplace(error ? path : real);
        Folder& folder = known->second;
        if (!isNew && (options.exclude.empty() || folder.isOpen ||
                       (isLinked && (excludes(path) || std::exchange(folder.hadFurtherLink, true)))))
            return;
        folder.isOpen = true;
        for (const fs::directory_entry& entry : sortedEntries(path, options.mostPerFolder))
            if (files.size() < options.mostPerFolder)
                add(entry, folder, isNew, isLinked);
        folder.isOpen = false;
    }

    void add(const fs::directory_entry& entry, Folder& folder, bool isNew, bool isLinked) {
        std::error_code error;
        const std::string& path = textOf(entry.path());
        const std::string name = path.substr(path.find_last_of(pathSeparators) + 1);
        if (name == ".git" || (!options.everything && name.starts_with('.')) ||
            (isLitter(name, 0) && entry.is_regular_file(error) && isLitter(name, entry.file_size(error))))
            return;
        if (entry.is_directory(error))
            return list(entry.path(), isLinked || entry.is_symlink(error));
        // A link to nothing is listed as a file, so that reading it reports the loss.
        const bool isSpecial = !entry.is_regular_file(error) && entry.exists(error);
        if ((isSpecial && !options.everything) || (!isNew && folder.leftOut.erase(name) == 0))
            return;
        if (excludes(entry.path()))
            folder.leftOut.insert(name);
        else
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
    if (globs.empty())
        return false;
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
    std::uint64_t leftOut = 0;
    for (const fs::path& path : paths) {
        std::error_code error;
        const fs::file_status status = path == "-" ? fs::file_status(fs::file_type::fifo) : fs::status(path, error);
        if (error)
            cannotList(path, error);
        FolderWalk walk{path, options};
        if (is_directory(status))
            walk.list(path, false);
        else if (walk.excludes(path))
            ++leftOut;
        else
            walk.files = {{path, is_regular_file(status) ? std::optional<std::uint64_t>(0) : std::nullopt}};
        walk.findStamps();
        std::ranges::move(walk.files, std::back_inserter(files));
        for (const auto& [real, folder] : walk.folders)
            leftOut += folder.leftOut.size();
    }
    if (excluded != nullptr)
        *excluded += leftOut;
    return files;
}

} // namespace sigmill
