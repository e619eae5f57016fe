// An RPKI trust anchor locator (RFC 8630, 2.2): comments, addresses, and a SubjectPublicKeyInfo in base64.
#include "base/encoding.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/der.h"
#include "syntax/text.h"

#include <algorithm>

namespace sigmill {
namespace {

/// What follows the comments and the addresses. Empty if there is no address.
std::string_view afterAddresses(std::string_view text) {
    bool hasAddress = false;
    for (;; text.remove_prefix(std::min(text.find_first_of("\r\n"), text.size()))) {
        text = trimmed(text);
        const bool isAddress = text.starts_with("rsync://") || text.starts_with("https://");
        if (!isAddress && !text.starts_with('#'))
            return hasAddress ? text : "";
        hasAddress = hasAddress || isAddress;
    }
}

} // namespace

bool startsAsTal(std::string_view head) {
    constexpr std::size_t enoughDigits = 24;
    Bytes start;
    return fromBase64(afterAddresses(head).substr(0, enoughDigits), start) && startsAsDer(asText(start)) &&
           !startsAsX509(start);
}

void listTalKey(TextWindow& text, KeyFile& file) {
    const std::string_view digits = afterAddresses(wholeKeyText(text));
    file.list(1, [&](ListedKey& listed) {
        Bytes der;
        if (!fromPastedBase64(digits, der))
            throw Error(Note(PHRASE("core", "The text after the addresses is not one key in base64.")));
        DerReader whole(der);
        const ByteView keyInfo = whole.take(DerTag::Sequence).content;
        whole.finish();
        listed = keyFromKeyInfo(keyInfo);
    });
}

} // namespace sigmill
