#pragma once

#include "files/file_list.h"
#include "formats/format_table.h"
#include "formats/ledger.h"

namespace sigmill {

using GivenFile = ListedFile;

/// Every file that a run must answer for, with `isSigned` set. `excluded` gets the number that the globs left out.
std::vector<ListedFile> listInputFiles(const std::vector<std::filesystem::path>& paths,
                                       std::size_t mostPerFolder = SIZE_MAX, std::span<const std::string> exclude = {},
                                       std::uint64_t* excluded = nullptr);

/// The file whose detached signature `path` is by its name, or an empty path.
std::filesystem::path signedFileInAnyFormat(const std::filesystem::path& path);

/// A detached signature is known by its name. Its sample is empty unless it holds CMS or a zone.
Sample sampleOf(Source& source, const std::stop_token& stop);

struct RecognisedFile {
    Source source{std::filesystem::path()};
    const Format* format = nullptr;
    std::uint64_t size = 0;
};

/// The files that hold signatures, each with its format. The others go to the ledger, unless they are exempt.
std::vector<RecognisedFile> recogniseFiles(std::span<const ListedFile> files, ReadContext& context, FileLedger& ledger,
                                           const std::stop_token& stop);

} // namespace sigmill
