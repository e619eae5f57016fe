#include "files/archive.h"

#include "base/excerpt.h"
#include "system/paths.h"

#include <algorithm>
#include <random>
#include <shared_mutex>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

/// Readers name files by their paths alone, so this belongs to the process, as a system's table of mounts does.
struct OpenArchives {
    std::shared_mutex mutex;
    std::vector<const Archive*> all;
    std::atomic<bool> hasAny = false;
};

OpenArchives& openArchives() {
    static OpenArchives archives;
    return archives;
}

/// No two runs share one, and no input can name one.
fs::path newArchiveRoot() {
    std::random_device random;
    return fs::absolute("/sigmill-" + std::to_string(std::uniform_int_distribution<std::uint64_t>()(random)));
}

std::string nameWithin(const std::string& stored, const std::string& archive) {
    constexpr std::size_t longestPath = 4096;
    const fs::path name = fs::path(stored).relative_path();
    if (std::find(name.begin(), name.end(), "..") != name.end() || stored.size() > longestPath)
        throw Error(Note(PHRASE("core", "The archive %1 has a path that leaves it, or is too deep: %2"), archive,
                         excerpt(stored)));
    return name.lexically_normal().generic_string();
}

} // namespace

Archive::Archive(const Opening& opening, ArchiveAllowance& allowance, const std::stop_token& stop)
    : prefix_(newArchiveRoot().generic_string() + '/') {
    const std::string& shown = opening.shown;
    const auto spend = [&](std::uint64_t bytes) {
        throwIfStopped(stop);
        if (allowance.members == 0 || bytes > allowance.bytes)
            throw Error(Note(
                PHRASE("core",
                       "The archive %1 unpacks to more than %2 files, %3 GiB, or %4 times its size. Unpack it first."),
                shown, ArchiveAllowance::mostMembers, ArchiveAllowance::mostBytes >> 30,
                ArchiveAllowance::mostInflation));
        allowance.bytes -= bytes;
    };
    // libarchive gives no name at all if the thread's locale cannot spell it.
    const Utf8Locale locale;
    ArchiveReader reader(opening.source, shown, stop, spend);
    const ArchiveContent::Reopen reopen = [path = opening.source->path(), shown, stop] {
        return std::make_unique<ArchiveReader>(std::make_shared<Source>(path), shown, stop);
    };
    content_ =
        std::make_shared<ArchiveContent>(opening.isFile && !reader.isCopied() ? reopen : nullptr, opening.memory);

    using Kind = ArchiveReader::Entry::Kind;
    while (const auto entry = reader.next()) {
        spend(entry->size + entry->name.size());
        std::string name = nameWithin(entry->name, shown);
        const bool isLeftOut = entry->kind != Kind::Folder && !opening.exclude.empty() &&
                               isExcluded(fs::path(shown) / name, shown, opening.exclude);
        const bool isWanted = entry->kind == Kind::File && !isLeftOut;
        Place place{members_.size(), content_->add(reader, entry->size, isWanted && !entry->linked)};
        if (isWanted && entry->linked) {
            const auto original = members_.find(nameWithin(*entry->linked, shown));
            if (original == members_.end())
                throw Error(Note(PHRASE("core", "The archive %1 has a link to %2, which is absent or left out."), shown,
                                 excerpt(*entry->linked)));
            place.data = original->second.data;
            spend(content_->size(place.data));
        }
        excluded_ += isLeftOut ? 1 : 0;
        if (entry->kind == Kind::Special && !isLeftOut)
            specialFiles_.push_back(std::move(name));
        // Tools differ in which of two such members they keep.
        else if (isWanted && !members_.try_emplace(name, place).second)
            throw Error(Note(PHRASE("core", "The archive %1 has %2 twice."), shown, excerpt(name)));
        --allowance.members;
    }
    reader.drain();
    opening.source->close();

    const std::scoped_lock lock(openArchives().mutex);
    openArchives().all.push_back(this);
    openArchives().hasAny = true;
}

Archive::~Archive() {
    const std::scoped_lock lock(openArchives().mutex);
    std::erase(openArchives().all, this);
    openArchives().hasAny = !openArchives().all.empty();
}

const Archive* Archive::holding(const fs::path& path) {
    if (!openArchives().hasAny)
        return nullptr;
    const std::string text = path.generic_string() + '/';
    const std::shared_lock lock(openArchives().mutex);
    const auto found = std::ranges::find_if(openArchives().all,
                                            [&](const Archive* archive) { return text.starts_with(archive->prefix_); });
    return found != openArchives().all.end() ? *found : nullptr;
}

/// Empty for the root. That of a path which leaves the root is no member's.
std::string Archive::nameOf(const fs::path& path) const {
    std::string text = path.generic_string();
    if (text.find("/.") != std::string::npos || text.find("//") != std::string::npos)
        text = path.lexically_normal().generic_string();
    return text.starts_with(prefix_) ? text.substr(prefix_.size()) : text + '/' == prefix_ ? "" : "..";
}

std::optional<Archive::Member> Archive::member(const fs::path& path) const {
    const auto found = members_.find(nameOf(path));
    return found != members_.end() ? std::optional(Member{content_, found->second.data}) : std::nullopt;
}

/// No file on disk has such a device or time.
FileStamp Archive::stampOfPlace(const Place& place) const {
    return {-1, static_cast<std::int64_t>(place.rank), static_cast<std::int64_t>(content_->size(place.data)), -1, -1};
}

FileStamp Archive::stamp(const fs::path& path) const {
    const auto found = members_.find(nameOf(path));
    return found != members_.end() ? stampOfPlace(found->second) : FileStamp{};
}

bool Archive::anyMemberIn(const fs::path& folder, const std::function<bool(const fs::path&)>& test) const {
    const std::string start = nameOf(folder / "");
    for (auto next = members_.lower_bound(start); next != members_.end() && next->first.starts_with(start); ++next)
        if (test(folder / next->first.substr(start.size())))
            return true;
    return false;
}

std::vector<ListedFile> Archive::files() const {
    std::vector<ListedFile> files(members_.size());
    for (const auto& [name, place] : members_) {
        const std::uint64_t size = content_->size(place.data);
        const fs::path path(name);
        if (std::find(path.begin(), path.end(), ".git") == path.end() && !isLitter(path.filename().string(), size))
            files[place.rank] = {prefix_ + name, size, true, false, stampOfPlace(place)};
    }
    std::erase_if(files, [](const ListedFile& file) { return !file.size; });
    return files;
}

} // namespace sigmill
