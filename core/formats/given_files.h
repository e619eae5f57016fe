#pragma once

#include "files/file_list.h"
#include "formats/format_table.h"

namespace sigmill {

/// A file that a run must answer for, with what the names say of it.
struct GivenFile : ListedFile {
    /// The format of the detached signatures that it is named like, if any.
    const Format* namedAs = nullptr;
    /// It is the detached signature of a file which exists.
    bool isSignature = false;
    /// That other file is not among the given ones.
    bool signsUnnamed = false;
    /// Its size, if it is a regular file.
    std::optional<std::uint64_t> signedBytes;
};

/// If they are read `inOrder`, as from an archive, each signature moves to the place of its file.
std::vector<GivenFile> pairSignatures(std::vector<ListedFile> listed, bool inOrder = false);
/// `excluded` gets the number that the globs left out.
std::vector<GivenFile> listInputFiles(const std::vector<std::filesystem::path>& paths,
                                      std::size_t mostPerFolder = SIZE_MAX, std::span<const std::string> exclude = {},
                                      std::uint64_t* excluded = nullptr);

/// The file whose detached signature `path` is by its name, or an empty path.
std::filesystem::path signedFileInAnyFormat(const std::filesystem::path& path);

} // namespace sigmill
