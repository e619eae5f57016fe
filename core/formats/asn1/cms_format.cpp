// CMS and PKCS#7. The X.509 reader reads these files, since issuers and chains span both kinds.
#include "formats/format_table.h"
#include "syntax/asn1/cms_file.h"
#include "syntax/csv.h"
#include "system/paths.h"

namespace sigmill {
namespace {

std::filesystem::path fileBesideP7s(const std::filesystem::path& path) {
    constexpr std::string_view extension = ".p7s";
    const std::string& name = textOf(path);
    const bool has =
        name.size() > extension.size() && columnName(name.substr(name.size() - extension.size())) == extension;
    return has ? name.substr(0, name.size() - extension.size()) : "";
}

} // namespace

const Format cmsFormat{
    .name = "cms",
    .recognises =
        [](const Sample& sample) { return startsAsCmsFile(sample.head) || !fileBesideP7s(sample.path).empty(); },
    .holdsKeys = true,
    .signedFile = fileBesideP7s,
    .readWith = &x509Format,
};

} // namespace sigmill
