// GNUnet's public keys, and GNU Taler's denominations, which are made of them.
#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "keys/key_encodings.h"

namespace sigmill {

KeyRef keyFromGnunet(ByteView encoding) {
    if (encoding.size() < 4)
        return nullptr;
    ByteCursor fields(encoding);
    const std::size_t modulusSize = fields.number(2);
    const std::size_t exponentSize = fields.number(2);
    if (modulusSize + exponentSize != fields.rest().size())
        return nullptr;
    const ByteView modulus = fields.take(modulusSize);
    return makeRsaKey(modulus, fields.rest());
}

void readDenomination(std::uint32_t ageMask, ByteView encoding, ListedKey& listed) {
    constexpr std::uint32_t rsaCipher = 1;
    Bytes hashed;
    for (const std::uint32_t word : {ageMask, rsaCipher})
        for (int shift = 24; shift >= 0; shift -= 8)
            hashed.push_back(static_cast<std::uint8_t>(word >> shift));
    hashed.insert(hashed.end(), encoding.begin(), encoding.end());
    listed.addLabel(toHex(digestOf(Hash::Sha512, hashed).view()));
    listed.key = keyFromGnunet(encoding);
    if (!listed.key)
        throw Error(Note(PHRASE("core", "The denomination's key is not in GNUnet's encoding.")));
}

} // namespace sigmill
