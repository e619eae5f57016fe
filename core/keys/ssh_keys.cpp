// OpenSSH's keys: RFC 4253, 6.6, and PROTOCOL.key and PROTOCOL.certkeys in its source.
#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "keys/key_encodings.h"
#include "syntax/csv.h"

namespace sigmill {
namespace {

ByteView takeSshString(ByteCursor& fields) {
    return fields.take(fields.number(4));
}

KeyRef keyFromSshBlob(ByteView blob) {
    ByteCursor fields(blob);
    const std::string_view type = asText(takeSshString(fields));
    if (type == "ssh-rsa-cert-v01@openssh.com")
        takeSshString(fields);
    else if (type != "ssh-rsa")
        throwNotRsaKey();
    const ByteView exponent = takeSshString(fields);
    return makeRsaKey(takeSshString(fields), exponent);
}

/// Where the base64 of a key starts: after its type, which options or host names may precede.
std::size_t findSshBlob(std::string_view text) {
    constexpr std::string_view blanks = " \t";
    constexpr std::size_t longestType = 64;
    for (std::size_t at = text.find("AAAA"); at != std::string_view::npos; at = text.find("AAAA", at + 4)) {
        if (at == 0 || blanks.find(text[at - 1]) == std::string_view::npos)
            continue;
        const std::size_t reach = std::min(at, longestType);
        const std::string_view before = trimmed(text.substr(at - reach, reach));
        const std::string_view type = before.substr(before.find_last_of(" \t\r\n\"") + 1);
        if (type.starts_with("ssh-") || type.starts_with("ecdsa-") || type.starts_with("sk-"))
            return at;
    }
    return std::string_view::npos;
}

} // namespace

bool readSshLine(std::string_view line, ListedKey& listed) {
    const std::size_t start = findSshBlob(line);
    if (start == std::string_view::npos)
        return false;
    const std::string_view blob = line.substr(start, line.find_first_of(" \t", start) - start);
    listed.addLabel(trimmed(line.substr(start + blob.size())));
    Bytes bytes;
    if (!fromBase64(blob, bytes))
        throw Error(Note(PHRASE("core", "The OpenSSH key is not base64. It may have been broken over lines.")));
    listed.key = keyFromSshBlob(bytes);
    return true;
}

bool readSshPrivateKey(ByteView body, ListedKey& listed) {
    constexpr std::string_view magic{"openssh-key-v1\0", 15};
    if (!asText(body).starts_with(magic))
        return false;
    ByteCursor fields(body.subspan(magic.size()));
    if (asText(takeSshString(fields)) != "none")
        throwEncryptedKey();
    // The key derivation, its options, and the number of keys, which is always 1.
    takeSshString(fields);
    takeSshString(fields);
    fields.number(4);
    listed.key = keyFromSshBlob(takeSshString(fields));
    return true;
}

bool startsAsSshKeys(std::string_view head) {
    return findSshBlob(head) != std::string_view::npos;
}

void listSshKeys(TextWindow& text, KeyFile& file) {
    forEachKeyRow(text, 0, [&](std::string_view row, std::uint64_t line) {
        row = trimmed(row);
        if (row.empty() || row.starts_with('#') || row.starts_with("@revoked"))
            return;
        file.list(line, [&](ListedKey& listed) {
            if (!readSshLine(row, listed))
                throw Error(Note(PHRASE("core", "The line is not an OpenSSH public key.")));
        });
    });
}

} // namespace sigmill
