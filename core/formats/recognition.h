#pragma once

#include "formats/given_files.h"
#include "formats/ledger.h"

namespace sigmill {

/// False if the names and the options show that no file is a detached signature or a signed checksum list.
bool mayBeCheckOfFiles(std::span<const GivenFile> files, const ReadOptions& options);

/// A detached signature is known by its name. Its sample is empty unless it holds CMS or a zone.
Sample sampleOf(Source& source, const std::stop_token& stop);

struct RecognisedFile {
    Source source{std::filesystem::path()};
    const Format* format = nullptr;
    std::uint64_t size = 0;
};

/// The files that hold signatures, each with its format. The others go to the ledger, unless they are exempt. Unless
/// they are read `inOrder`, all cores look at them.
std::vector<RecognisedFile> recogniseFiles(std::span<const GivenFile> files, ReadContext& context, FileLedger& ledger,
                                           const std::stop_token& stop, bool inOrder = false);

} // namespace sigmill
