#pragma once

#include "formats/reader.h"

namespace sigmill {

struct ListedFile {
    std::filesystem::path path;
    /// Unknown for a pipe.
    std::optional<std::uint64_t> size;
    /// Nobody named it, so it need not hold signatures.
    bool inFolder = false;
    /// Another of the files is its detached signature.
    bool isSigned = false;
};

/// The paths with each folder replaced by the files below it in the order of their names, leaving out hidden ones.
/// Throws Error for a path that does not exist and for a folder that cannot be read.
std::vector<ListedFile> listFiles(const std::vector<std::filesystem::path>& paths,
                                  std::size_t mostPerFolder = SIZE_MAX);

/// A detached signature is known by its name, and is not opened.
Sample sampleOf(Source& source, const std::stop_token& stop);

struct RecognisedFile {
    Source source;
    const Format* format = nullptr;
    std::uint64_t size = 0;
};

/// The files that hold signatures, each with its format. What becomes of the others goes to the findings.
std::vector<RecognisedFile> recogniseFiles(std::span<const ListedFile> files, ReadContext& context,
                                           const std::stop_token& stop);

} // namespace sigmill
