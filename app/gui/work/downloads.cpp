#include "work/downloads.h"

#include "formats/recognition.h"
#include "syntax/checksum_list.h"

#include <QRegularExpression>

#include <algorithm>

namespace sigmill::gui {
namespace {

/// A folder of downloads may be huge, so only files with a likely name are opened. Empty for any other.
std::string textOfLikelyList(const std::filesystem::path& file, const std::stop_token& stop) try {
    static const QRegularExpression likely("sum|sha\\d|digest|hash|release$",
                                           QRegularExpression::CaseInsensitiveOption);
    if (!QString::fromStdString(file.filename().string()).contains(likely) || !canBeReadTwice(file))
        return {};
    sigmill::Source source(file);
    const std::string_view head = source.head(stop);
    return startsAsChecksumList(head) || startsAsSignedChecksumList(head) ? source.readAll(stop, maxRecordBytes) : "";
} catch (const Error&) {
    return {};
}

} // namespace

Paths signaturesBeside(const std::filesystem::path& download, const Paths& given, const std::stop_token& stop) {
    const std::string name = download.filename().string();
    Paths own;
    Paths ofLists;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(download.parent_path(), error), end; !error && entry != end;
         entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        const std::filesystem::path signedFile = signedFileInAnyFormat(file);
        if (signedFile == download) {
            own.push_back(file);
            continue;
        }
        const bool isDetached = !signedFile.empty() && exists(signedFile, error);
        const std::string list = textOfLikelyList(isDetached ? signedFile : file, stop);
        if ((isDetached || startsAsSignedChecksumList(list)) && list.find(name) != std::string::npos)
            ofLists.push_back(file);
    }
    for (const Paths* found : {&own, &ofLists})
        if (std::ranges::find_first_of(*found, given) != found->end())
            return {};
    Paths found = own.empty() ? ofLists : own;
    std::ranges::sort(found);
    return found;
}

} // namespace sigmill::gui
