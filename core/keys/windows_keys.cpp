// The RSA key blobs of Windows' CryptoAPI, as .NET's ExportCspBlob writes them.
#include "keys/key_encodings.h"

#include <openssl/pem.h>

namespace sigmill {

bool startsAsWindowsBlob(std::string_view head) {
    // The type of blob and version 2; six bytes; and the magic word.
    constexpr std::size_t magicAt = 8;
    return head.size() > magicAt && ((head.starts_with("\6\2") && head.substr(magicAt).starts_with("RSA1")) ||
                                     (head.starts_with("\7\2") && head.substr(magicAt).starts_with("RSA2")));
}

KeyRef keyFromWindowsBlob(ByteView blob) {
    const std::uint8_t* next = blob.data();
    const auto decode = blob[0] == 6 ? b2i_PublicKey : b2i_PrivateKey;
    return publicKeyOf(decode(&next, static_cast<long>(blob.size())));
}

void listWindowsBlob(TextWindow& text, KeyFile& file) {
    const std::string_view blob = wholeKeyText(text);
    file.list(1, [&](ListedKey& listed) { listed.key = keyFromWindowsBlob(asBytes(blob)); });
}

} // namespace sigmill
