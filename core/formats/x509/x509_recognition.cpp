#include "formats/x509/x509_recognition.h"

#include "formats/format_table.h"
#include "syntax/asn1/cms.h"
#include "syntax/asn1/cms_file.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/asn1/x509.h"
#include "syntax/signature_text.h"
#include "syntax/text.h"
#include "syntax/token_search.h"

#include <algorithm>

namespace sigmill {
namespace {

bool startsWithSignedLabel(std::string_view text) {
    constexpr std::array<std::string_view, 4> labels{"CERTIFICATE", "X509 ", "NEW CERTIFICATE", "TRUSTED CERTIFICATE"};
    return startsWithCmsLabel(text) ||
           std::ranges::any_of(labels, [&](std::string_view label) { return text.starts_with(label); });
}

bool hasSignedBlock(std::string_view head) {
    for (std::size_t at = head.find(pemBegin); at != std::string_view::npos; at = head.find(pemBegin, at + 1))
        if (startsWithSignedLabel(head.substr(at + pemBegin.size())))
            return true;
    return false;
}

/// What a file's first objects are.
struct FirstObjects {
    bool hasSignedDer = false;
    bool hasWholeObject = false;
    bool hasSignatureInText = false;

    explicit FirstObjects(std::string_view head) {
        TextWindow text(head);
        for (ObjectScanner scanner(text); const auto object = scanner.next();) {
            const bool isText = object->form == EncodedObject::Form::Text;
            hasSignatureInText |= isText && couldHoldSignature(object->body);
            hasSignedDer |=
                !isText && (startsAsX509(asBytes(object->body)) || startsAsSignedData(asBytes(object->body)));
            hasWholeObject |= object->form == EncodedObject::Form::Der || object->form == EncodedObject::Form::Pem;
        }
    }
};

/// The text before the first PEM block, if it is no table's and that block is not OpenPGP's.
std::optional<std::string_view> textBeforeBlocks(std::string_view head) {
    const std::size_t begin = head.find(pemBegin);
    if (begin == std::string_view::npos || head.substr(begin + pemBegin.size()).starts_with("PGP ") ||
        hasEssentialColumn(head.substr(0, begin)))
        return std::nullopt;
    return head.substr(0, begin);
}

bool endsAtLineStart(std::string_view text) {
    return lineContent(text.substr(text.find_last_of("\r\n") + 1)).empty();
}

} // namespace

bool startsAsX509File(const Sample& sample) {
    const std::string_view head = sample.head;
    // Keys that fill the whole sample may have certificates after them, and only reading on will tell.
    const auto mayFollow = [&] { return head.size() >= Source::headSize && FirstObjects(head).hasWholeObject; };
    if (startsAsDer(head))
        return startsAsX509(asBytes(head)) || FirstObjects(head).hasSignedDer || mayFollow();
    if (startsAsBareX509(head))
        return true;
    const auto before = textBeforeBlocks(head);
    if (!before || couldHoldSignature(*before))
        return false;
    if (endsAtLineStart(*before))
        return hasSignedBlock(head) || mayFollow();
    // Blocks in quotes, as in JSON, are read only if no signature stands beside them.
    return hasSignedBlock(head) && !FirstObjects(head).hasSignatureInText;
}

bool resemblesX509File(const Sample& sample) {
    const auto before = textBeforeBlocks(sample.head);
    Bytes scratch;
    return before && endsAtLineStart(*before) && hasSignedBlock(sample.head) && findToken(*before, scratch).empty();
}

} // namespace sigmill
