// The key blobs of Windows: CryptoAPI's, as .NET's ExportCspBlob writes them, and CNG's, as CngKey.Export does.
#include "base/byte_cursor.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"

#include <openssl/pem.h>

namespace sigmill {
namespace {

/// A magic word, and then a small number in four bytes: the size of the key.
bool startsAsCngBlob(std::string_view head) {
    return head.size() > 8 && head[6] == 0 && head[7] == 0 &&
           ((head.starts_with("ECS") && head[3] >= '1' && head[3] <= '6') ||
            (head.starts_with("RSA") && head[3] >= '1' && head[3] <= '3'));
}

/// BCRYPT_ECCKEY_BLOB or BCRYPT_RSAKEY_BLOB. What is private follows the public numbers.
KeyRef keyFromCngBlob(ByteView blob) {
    ByteCursor fields(blob);
    const std::string_view magic = asText(fields.take(4));
    const auto size = fields.value<std::uint32_t>();
    if (magic.starts_with("ECS")) {
        const ByteView x = fields.take(size);
        const Curve curve = magic[3] <= '2' ? Curve::P256 : magic[3] <= '4' ? Curve::P384 : Curve::P521;
        return keyFromCoordinates(curve, x, fields.take(size));
    }
    const auto [exponentSize, modulusSize, firstPrimeSize, secondPrimeSize] =
        fields.value<std::array<std::uint32_t, 4>>();
    const ByteView exponent = fields.take(exponentSize);
    return makeRsaKey(fields.take(modulusSize), exponent);
}

} // namespace

bool startsAsWindowsBlob(std::string_view head) {
    // The type of blob and version 2; six bytes; and the magic word.
    constexpr std::size_t magicAt = 8;
    return startsAsCngBlob(head) ||
           (head.size() > magicAt && ((head.starts_with("\6\2") && head.substr(magicAt).starts_with("RSA1")) ||
                                      (head.starts_with("\7\2") && head.substr(magicAt).starts_with("RSA2"))));
}

void readWindowsBlob(ByteView blob, ListedKey& listed) {
    if (startsAsCngBlob(asText(blob))) {
        listed.isPrivate = asText(blob).starts_with("RSA") ? blob[3] != '1' : blob[3] % 2 == 0;
        listed.key = keyFromCngBlob(blob);
        return;
    }
    listed.isPrivate = blob[0] == 7;
    const std::uint8_t* next = blob.data();
    const auto decode = listed.isPrivate ? b2i_PrivateKey : b2i_PublicKey;
    listed.key = publicKeyOf(decode(&next, static_cast<long>(blob.size())));
}

void listWindowsBlob(TextWindow& text, KeyFile& file) {
    const std::string_view blob = wholeKeyText(text);
    file.list(1, [&](ListedKey& listed) { readWindowsBlob(asBytes(blob), listed); });
}

} // namespace sigmill
