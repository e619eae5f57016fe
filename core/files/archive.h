#pragma once

#include "files/archive_content.h"
#include "files/file_list.h"

#include <map>

namespace sigmill {

/// What an archive, with all the archives within it, may still unpack to.
struct ArchiveAllowance {
    static constexpr std::uint64_t mostBytes = std::uint64_t{64} << 30;
    static constexpr std::uint64_t mostInflation = 200;
    /// An archive of any size may unpack to so much more.
    static constexpr std::uint64_t spareBytes = std::uint64_t{256} << 20;
    static constexpr std::uint64_t mostMembers = 1'000'000;

    /// The size is unknown for a pipe.
    explicit ArchiveAllowance(std::optional<std::uint64_t> size)
        : bytes(size && *size < mostBytes ? std::min(mostBytes, spareBytes + mostInflation * *size) : mostBytes) {}

    std::uint64_t bytes;
    std::uint64_t members = mostMembers;
};

/// A tar or zip file as a folder that is not on disk. For as long as it lives, `Source` and the calls of stored_file.h
/// find its members under `root`.
class Archive {
public:
    /// What a path of a member leads to.
    struct Member {
        std::shared_ptr<ArchiveContent> content;
        std::size_t data = 0;
    };

    struct Opening {
        std::shared_ptr<Source> source;
        /// Whether that is a regular file, which can be opened again.
        bool isFile = false;
        /// What errors and the globs call it.
        std::string shown;
        std::span<const std::string> exclude;
        ArchiveMemory memory;
    };

    /// Lists the members in a first pass. Throws Stopped, or an Error if the archive is damaged or encrypted, has a
    /// name twice or one that leaves it, or is past its allowance.
    Archive(const Opening& opening, ArchiveAllowance& allowance, const std::stop_token& stop);
    Archive(const Archive&) = delete;
    Archive& operator=(const Archive&) = delete;
    ~Archive();

    /// The open archive whose root the path lies under, if any. It must stay open meanwhile.
    static const Archive* holding(const std::filesystem::path& path);
    std::optional<Member> member(const std::filesystem::path& path) const;
    /// As `stampOf`.
    FileStamp stamp(const std::filesystem::path& path) const;
    /// Shows `test` the members at any depth below the folder, until it returns true.
    bool anyMemberIn(const std::filesystem::path& folder,
                     const std::function<bool(const std::filesystem::path&)>& test) const;

    /// With slashes, as its members' paths have them.
    std::string root() const { return prefix_.substr(0, prefix_.size() - 1); }
    const ArchiveContent& content() const { return *content_; }
    /// As `listFiles` gives `everything`, but in the archive's order.
    std::vector<ListedFile> files() const;
    /// The names of the symbolic links, devices and pipes.
    const std::vector<std::string>& specialFiles() const { return specialFiles_; }
    std::uint64_t excluded() const { return excluded_; }

private:
    struct Place {
        std::size_t rank = 0;
        std::size_t data = 0;
    };

    std::string nameOf(const std::filesystem::path& path) const;
    FileStamp stampOfPlace(const Place& place) const;

    /// The root with a slash.
    std::string prefix_;
    std::shared_ptr<ArchiveContent> content_;
    /// By their names, with slashes.
    std::map<std::string, Place> members_;
    std::vector<std::string> specialFiles_;
    std::uint64_t excluded_ = 0;
};

} // namespace sigmill
