#include "formats/recognition.h"

#include <algorithm>
#include <set>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

fs::path signedFileInAnyFormat(const fs::path& path) {
    for (const Format* format : allFormats())
        if (format->signedFile != nullptr)
            if (const fs::path signedFile = format->signedFile(path); !signedFile.empty())
                return signedFile.lexically_normal();
    return {};
}

bool isNamedAsSignatures(const fs::path& path) {
    constexpr std::array<std::string_view, 14> extensions{".csv", ".tsv",     ".jsonl", ".ndjson", ".jwt",
                                                          ".jws", ".sigpack", ".crt",   ".cer",    ".crl",
                                                          ".csr", ".der",     ".rsp",   ".zone"};
    return std::ranges::find(extensions, contentExtension(path)) != extensions.end();
}

class FormatPicker {
public:
    FormatPicker(std::span<const ListedFile> files, ReadContext& context)
        : findings_(context.findings), forced_(findFormat(context.options.format)) {
        for (const ListedFile& file : files)
            if (file.isSigned && file.inFolder)
                withDetached_.insert(file.path.parent_path());
    }

    /// Null for a file that is not to be read.
    const Format* formatOf(const ListedFile& file, Source& source, const std::stop_token& stop) {
        if (file.isSigned && (file.inFolder || forced_ == nullptr || forced_->signedFile != nullptr))
            return nullptr;
        if (forced_ != nullptr && !file.inFolder)
            return forced_;
        const Sample sample = sampleOf(source, stop);
        const Format* format = recognise(sample);
        const bool holdsKeys = format == nullptr && holdsOnlyKeys(sample);
        if (forced_ != nullptr && !holdsKeys &&
            (forced_->signedFile == nullptr || !forced_->signedFile(file.path).empty()))
            return forced_;
        if (format != nullptr && forced_ == nullptr)
            return format;

        const bool amongDetached = withDetached_.contains(file.path.parent_path());
        if (!file.inFolder || (!holdsKeys && !amongDetached && isNamedAsSignatures(file.path)))
            findings_.fail(whyUnrecognised(sample));
        else if (holdsKeys)
            findings_.remark(whyUnrecognised(sample));
        else if (amongDetached)
            findings_.remark(
                Note(PHRASE("core", "%1 has no .sig file beside it, and was not checked."), source.name()));
        else
            findings_.remark(
                Note(PHRASE("core", "%1 is in no format that Sigmill reads, and was not checked."), source.name()));
        return nullptr;
    }

private:
    Findings& findings_;
    const Format* forced_;
    std::set<fs::path> withDetached_;
};

} // namespace

std::vector<ListedFile> listInputFiles(const std::vector<fs::path>& paths, std::size_t mostPerFolder) {
    std::vector<ListedFile> files = listFiles(paths, mostPerFolder);
    std::set<fs::path> signedFiles;
    for (const ListedFile& file : files)
        if (fs::path signedFile = signedFileInAnyFormat(file.path); !signedFile.empty())
            signedFiles.insert(std::move(signedFile));
    for (ListedFile& file : files)
        file.isSigned = !signedFiles.empty() && signedFiles.contains(file.path.lexically_normal());
    return files;
}

Sample sampleOf(Source& source, const std::stop_token& stop) {
    // A signature's random bytes may start as a compressed file does.
    return {source.path(), signedFileInAnyFormat(source.path()).empty() ? source.head(stop) : ""};
}

std::vector<RecognisedFile> recogniseFiles(std::span<const ListedFile> files, ReadContext& context,
                                           const std::stop_token& stop) {
    FormatPicker picker(files, context);
    std::vector<RecognisedFile> recognised;
    for (const ListedFile& file : files) {
        try {
            Source source(file.path, context.options.digests);
            if (const Format* format = picker.formatOf(file, source, stop)) {
                source.close();
                recognised.push_back({std::move(source), format, file.size.value_or(0)});
            }
        } catch (const Error& unreadable) {
            context.findings.fail(unreadable.note());
        }
    }
    return recognised;
}

} // namespace sigmill
