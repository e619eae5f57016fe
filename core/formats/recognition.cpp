#include "formats/recognition.h"

#include "syntax/asn1/cms_file.h"
#include "system/parallel.h"

#include <algorithm>
#include <set>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

bool isNamedAsSignatures(const fs::path& path) {
    constexpr std::array<std::string_view, 14> extensions{".csv", ".tsv",     ".jsonl", ".ndjson", ".jwt",
                                                          ".jws", ".sigpack", ".crt",   ".cer",    ".crl",
                                                          ".csr", ".der",     ".rsp",   ".zone"};
    return std::ranges::find(extensions, contentExtension(path)) != extensions.end();
}

class FormatPicker {
public:
    FormatPicker(std::span<const ListedFile> files, ReadContext& context)
        : findings_(context.findings), columns_(context.options.columns), forced_(findFormat(context.options.format)) {
        for (const ListedFile& file : files)
            if (file.isSigned && file.inFolder)
                withDetached_.insert(file.path.parent_path());
    }

    /// Null for a file that is not to be read, which it accounts for only if it `reports`. Thread-safe.
    const Format* formatOf(const ListedFile& file, Source& source, bool reports, const std::stop_token& stop) {
        if (file.isSigned && (file.inFolder || forced_ == nullptr || forced_->signedFile != nullptr))
            return nullptr;
        // A log has millions of files, which their paths tell apart.
        if (forced_ == nullptr || forced_ == &ctTileFormat) {
            if (ctTileFormat.recognises({file.path}))
                return &ctTileFormat;
            if (Findings unheard; file.inFolder && passOverLogFile(file.path, reports ? findings_ : unheard))
                return nullptr;
        }
        if (!file.size && signedFileInAnyFormat(file.path).empty())
            source.settleHead(stop, [&](std::string_view lines) { return canStartWith({file.path, lines, columns_}); });
        if (forced_ != nullptr && !file.inFolder)
            return forced_;
        Sample sample = sampleOf(source, stop);
        sample.columns = columns_;
        const Format* format = recognise(sample);
        const bool holdsKeys = format == nullptr && holdsOnlyKeys(sample);
        if (forced_ != nullptr && !holdsKeys && (forced_ != &detachedFormat || !forced_->signedFile(file.path).empty()))
            return forced_;
        if (format != nullptr && forced_ == nullptr)
            return format;
        if (reports)
            passOver(file, sample, holdsKeys);
        return nullptr;
    }

private:
    /// Whether a slow pipe's first lines are enough to read on by.
    bool canStartWith(const Sample& sample) const {
        if (forced_ != nullptr)
            return forced_->streams && (forced_->recognises == nullptr || forced_->recognises(sample));
        const Format* format = recognise(sample);
        return format != nullptr && format->streams && format->recognises(sample);
    }

    void passOver(const ListedFile& file, const Sample& sample, bool holdsKeys) {
        const bool amongDetached = withDetached_.contains(file.path.parent_path());
        if (!file.inFolder || (!holdsKeys && !amongDetached && isNamedAsSignatures(file.path)))
            findings_.fail(whyUnrecognised(sample));
        else if (holdsKeys)
            findings_.passOverFile(whyUnrecognised(sample));
        else if (Note why = whySignedButUnread(sample); !why.empty())
            findings_.passOverFile(std::move(why), true);
        else
            findings_.passOverFile(
                Note(amongDetached ? PHRASE("core", "%1 has no .sig file beside it, and was not checked.")
                                   : PHRASE("core", "%1 is in no format that Sigmill reads, and was not checked."),
                     file.path.string()));
    }

    Findings& findings_;
    std::span<const ColumnName> columns_;
    const Format* forced_;
    std::set<fs::path> withDetached_;
};

} // namespace

fs::path signedFileInAnyFormat(const fs::path& path) {
    for (const Format* format : allFormats())
        if (format->signedFile != nullptr)
            if (const fs::path signedFile = format->signedFile(path); !signedFile.empty())
                return signedFile.lexically_normal();
    return {};
}

std::vector<ListedFile> listInputFiles(const std::vector<fs::path>& paths, std::size_t mostPerFolder,
                                       std::vector<Note>* leftOut) {
    std::vector<ListedFile> files = listFiles(paths, mostPerFolder, leftOut);
    std::set<fs::path> signedFiles;
    for (const ListedFile& file : files)
        if (fs::path signedFile = signedFileInAnyFormat(file.path); !signedFile.empty())
            signedFiles.insert(std::move(signedFile));
    for (ListedFile& file : files)
        file.isSigned = !signedFiles.empty() && signedFiles.contains(file.path.lexically_normal());
    return files;
}

Sample sampleOf(Source& source, const std::stop_token& stop) {
    if (signedFileInAnyFormat(source.path()).empty())
        return {source.path(), source.head(stop)};
    try {
        std::error_code missing;
        const std::string_view head = is_regular_file(source.path(), missing) ? source.head(stop) : "";
        return {source.path(), startsAsCmsFile(head) ? head : ""};
    } catch (const Error&) {
        // A signature's random bytes may start as a compressed file does.
        return {source.path(), ""};
    }
}

std::vector<RecognisedFile> recogniseFiles(std::span<const ListedFile> files, ReadContext& context,
                                           const std::stop_token& stop) {
    FormatPicker picker(files, context);
    std::vector<RecognisedFile> recognised(files.size());
    std::vector<FileStamp> stamps(files.size());
    const auto examine = [&](std::size_t index, bool reports) {
        const ListedFile& file = files[index];
        try {
            stamps[index] = stampOf(file.path);
            Source source(file.path, context.options.digests);
            if (const Format* format = picker.formatOf(file, source, reports, stop)) {
                source.close();
                recognised[index] = {std::move(source), format, file.size.value_or(0)};
            }
        } catch (const Error& unreadable) {
            stamps[index] = {};
            if (reports)
                context.findings.fail(unreadable.note());
        }
    };
    const auto examineRegular = [&](std::size_t index) {
        if (files[index].size && files.size() > 1)
            examine(index, false);
    };
    runShortTasks(files.size(), examineRegular, stop);
    // Pipes and the files that are not read are left to this loop, so that what is said of them is in input order.
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (recognised[index].format == nullptr)
            examine(index, true);
        if (stamps[index] != FileStamp{} && (recognised[index].format != nullptr || files[index].isSigned))
            context.findings.watch(files[index].path, stamps[index]);
    }
    std::erase_if(recognised, [](const RecognisedFile& file) { return file.format == nullptr; });
    return recognised;
}

} // namespace sigmill
