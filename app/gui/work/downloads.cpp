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

SignedNames::SignedNames(const std::filesystem::path& signature, const std::stop_token& stop)
    : file_(signedFileInAnyFormat(signature)) {
    std::error_code missing;
    const bool isDetached = !file_.empty() && exists(file_, missing);
    if (std::string list = textOfLikelyList(isDetached ? file_ : signature, stop);
        isDetached || startsAsSignedChecksumList(list))
        list_ = std::move(list);
}

bool SignedNames::lists(const std::filesystem::path& download) const {
    return list_.find(download.filename().string()) != std::string::npos;
}

bool isNamedAsKeys(const std::filesystem::path& file) {
    static const QRegularExpression usual(
        R"(\.(asc|gpg|pgp|kbx|pub|pubkey|keys?|keyring|pem|der|crt|cert?|p7b|jwks?|json|txt)$|)"
        R"(^([^.]*[-_])?((pub|public)?keys?|signers)([-_][^.]*)?$)",
        QRegularExpression::CaseInsensitiveOption);
    return QString::fromStdString(file.filename().string()).contains(usual);
}

Paths signaturesBeside(const std::filesystem::path& download, const Paths& given, const std::stop_token& stop) {
    Paths own;
    Paths ofLists;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(download.parent_path(), error), end; !error && entry != end;
         entry.increment(error)) {
        if (const SignedNames names(entry->path(), stop); names.isOwn(download) || names.lists(download))
            (names.isOwn(download) ? own : ofLists).push_back(entry->path());
    }
    for (const Paths* found : {&own, &ofLists})
        if (std::ranges::find_first_of(*found, given) != found->end())
            return {};
    Paths found = own.empty() ? ofLists : own;
    std::ranges::sort(found);
    return found;
}

} // namespace sigmill::gui
