#pragma once

#include "files/file_digests.h"
#include "output/summary.h"

namespace sigmill {

struct ReportedFile {
    std::filesystem::path path;
    /// In hex.
    std::string sha256;
    std::uint64_t bytes = 0;
};

/// The files that a run read to their end, each with the hash of the bytes that it read.
std::vector<ReportedFile> reportedFiles(const FileDigests& digests);

/// Reads the files, with folders expanded, to hash them. Throws only Stopped.
std::vector<ReportedFile> hashFiles(const std::vector<std::filesystem::path>& paths, const std::stop_token& stop = {});

/// A page that needs no other file and no script.
std::string htmlReport(const Summary& summary, const std::vector<ReportedFile>& inputs,
                       const std::vector<ReportedFile>& keys);

} // namespace sigmill
