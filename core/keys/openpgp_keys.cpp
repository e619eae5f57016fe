// OpenPGP public keys: binary, armoured, and in GnuPG's keybox (kbx/keybox-blob.c in its source).
#include "keys/key_file.h"
#include "keys/openpgp_keyring.h"
#include "syntax/armour.h"
#include "syntax/text.h"

namespace sigmill {
namespace {

constexpr std::string_view publicKeyLabel = "PGP PUBLIC KEY BLOCK";

constexpr std::string_view publicKeyStart = "-----BEGIN PGP PUBLIC KEY BLOCK";

bool isKeybox(std::string_view head) {
    return head.size() > 12 && head[4] == 1 && head.substr(8, 4) == "KBXf";
}

/// With a key, or with a key's revocation.
bool startsAsKeyPacket(std::string_view head) {
    const auto [tag, version, fields] = openpgp::startOf(asBytes(head));
    if (tag == openpgp::Tag::Signature && version == 4)
        return !fields.empty() && openpgp::SignatureType{fields[0]} == openpgp::SignatureType::KeyRevocation;
    // Longer than a curve's point and a compressed one, which may start so by chance.
    constexpr std::size_t longestPoint = 133;
    // RFC 9580, 5.5.2 and 9.1: the algorithm follows the times.
    constexpr std::uint8_t lastAlgorithm = 36;
    return tag == openpgp::Tag::PublicKey && version >= 3 && version <= 6 && head.size() > longestPoint &&
           fields[version == 3 ? 6 : 4] <= lastAlgorithm;
}

void readKeybox(ByteView content, KeyFile& file) {
    constexpr std::uint32_t openPgpBlob = 2;
    for (ByteCursor blobs(content); !blobs.rest().empty();) {
        const ByteView blob = blobs.take(ByteCursor(blobs.rest()).number(4));
        ByteCursor fields(blob);
        fields.take(4);
        if (fields.number(1) != openPgpBlob)
            continue;
        // Its version and flags.
        fields.take(3);
        ByteCursor block(blob);
        block.take(fields.number(4));
        file.keyring().add(block.take(fields.number(4)), file.path().string());
    }
}

} // namespace

bool startsAsOpenPgpKeys(std::string_view head) {
    return isKeybox(head) || startsAsKeyPacket(head) || anyArmourLabel(head) == publicKeyLabel ||
           lineContent(head).starts_with(publicKeyStart);
}

void listOpenPgpKeys(TextWindow& text, KeyFile& file) {
    const std::string_view content = text.first(maxDocumentBytes + 1);
    if (content.size() > maxDocumentBytes)
        throw Error(Note(PHRASE("core", "The keyring is longer than %1 MiB."), maxDocumentBytes >> 20));
    if (isKeybox(content))
        return readKeybox(asBytes(content), file);
    if (startsAsKeyPacket(content))
        return file.keyring().add(asBytes(content), file.path().string());
    // A project's KEYS file describes each key above its block.
    for (LineCursor lines(content); !lines.atEnd();) {
        const std::string_view line = lineContent(lines.take());
        const std::string label = armourLabel(line);
        if (label == publicKeyLabel)
            file.keyring().add(takeArmoured(lines, label), file.path().string());
        else if (line.starts_with(publicKeyStart))
            throw Error(
                Note(PHRASE("core", "Line %1 has other text after the start of its key's block."), lines.line()));
        else if (!label.empty())
            throw Error(Note(PHRASE("core", "The block on line %1 is not an OpenPGP public key. Move it to a file of "
                                            "its own."),
                             lines.line()));
    }
}

} // namespace sigmill
