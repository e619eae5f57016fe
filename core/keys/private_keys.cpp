#include "keys/private_keys.h"

#include "crypto/openssl_handle.h"
#include "keys/key_file.h"
#include "syntax/asn1/pasted_base64.h"
#include "syntax/cell_bytes.h"
#include "syntax/csv.h"
#include "syntax/signature_text.h"

#include <openssl/err.h>
#include <openssl/evp.h>

#include <algorithm>

namespace sigmill {
namespace {

/// As PEM, PuTTY, libgcrypt, key services, a JWK and XML name one.
bool namesPrivateKey(std::string_view content) {
    // Any few letters may stand by chance in binary data.
    if (isBinary(content))
        return false;
    std::string text = columnName(content);
    std::erase_if(text,
                  [](char letter) { return letter == '_' || letter == '\n' || letter == '\r' || letter == '\t'; });
    return std::ranges::any_of(std::array{"privatekey", "privatelines", "\"d\":", "<d>", ":d>"},
                               [&](const char* word) { return text.find(word) != std::string::npos; });
}

bool isBinaryPrivateKey(ByteView bytes) {
    if (const std::string_view blob = asText(bytes); startsAsWindowsBlob(blob))
        return blob[0] == 7 || (blob.starts_with("RSA") && blob[3] != '1') ||
               (blob.starts_with("ECS") && blob[3] % 2 == 0);
    const std::uint8_t* next = bytes.data();
    const OpenSslHandle<EVP_PKEY, EVP_PKEY_free> key(
        d2i_AutoPrivateKey_ex(nullptr, &next, static_cast<long>(bytes.size()), openSslLibrary(), nullptr));
    ERR_clear_error();
    return key || asText(bytes).starts_with("openssh-key-v1");
}

} // namespace

bool holdsPrivateKey(std::string_view content) {
    const auto isPrivate = [](ByteView bytes) { return namesPrivateKey(asText(bytes)) || isBinaryPrivateKey(bytes); };
    Bytes decoded;
    return isPrivate(asBytes(content)) ||
           ((decodeCell(content, CellEncoding::Hex, false, decoded) || fromPastedBase64(content, decoded)) &&
            isPrivate(decoded));
}

} // namespace sigmill
