// A DKIM key record (RFC 6376, 3.6.1; RFC 8463), bare or as dig and opendkim-genkey print it.
#include "keys/key_encodings.h"

namespace sigmill {
namespace {

constexpr std::string_view dkimVersion = "v=DKIM1";

} // namespace

bool startsAsDkimRecord(std::string_view head) {
    // A whole zone may have such a record too.
    const auto has = [&](std::string_view word) { return head.find(word) != std::string_view::npos; };
    return has(dkimVersion) && !has("DNSKEY") && !has("SOA\t") && !has("SOA ");
}

void listDkimKey(TextWindow& text, KeyFile& file) {
    std::string tags(wholeKeyText(text));
    // DNS splits a long text into quoted strings, anywhere.
    std::erase_if(tags, [](char c) { return std::string_view("\"\\ \t\r\n").find(c) != std::string_view::npos; });
    if (tags.find(dkimVersion) != tags.rfind(dkimVersion))
        throw Error(Note(PHRASE("core", "It holds several DKIM records. Give each a file of its own.")));
    file.list(1, [&](ListedKey& listed) {
        const std::size_t tag = tags.find(";p=");
        const std::string_view rest = tag == std::string::npos ? "" : std::string_view(tags).substr(tag + 3);
        const std::string_view key = rest.substr(0, rest.find_first_of(";)"));
        if (key.empty())
            throw Error(Note(PHRASE("core", "The DKIM record has no key under p, which means that it is revoked.")));
        readKeyText(key, listed);
    });
}

} // namespace sigmill
