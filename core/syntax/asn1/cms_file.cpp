#include "syntax/asn1/cms_file.h"

#include "syntax/asn1/cms.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/text.h"

namespace sigmill {

bool startsWithCmsLabel(std::string_view text) {
    return text.starts_with("CMS") || text.starts_with("PKCS7") || text.starts_with("PKCS #7");
}

bool startsAsCmsFile(std::string_view head) {
    const std::string_view text = trimmed(head);
    return startsAsSignedData(asBytes(head)) || startsAsBareSignedData(text) ||
           (text.starts_with(pemBegin) && startsWithCmsLabel(text.substr(pemBegin.size())));
}

} // namespace sigmill
