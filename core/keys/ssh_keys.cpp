// SSH keys: RFC 4253, 6.6; RFC 5656, 3.1; RFC 8709; the files of RFC 4716 and of PuTTY; and PROTOCOL.key and
// PROTOCOL.certkeys in OpenSSH's source.
#include "base/byte_cursor.h"
#include "base/encoding.h"
#include "keys/curve_keys.h"
#include "keys/key_encodings.h"
#include "syntax/asn1/other_algorithm.h"
#include "syntax/line_cursor.h"
#include "syntax/text.h"

#include <utility>

namespace sigmill {
namespace {

ByteView takeSshString(ByteCursor& fields) {
    return fields.take(fields.number(4));
}

KeyRef keyFromSshBase64(std::string_view digits) {
    Bytes blob;
    if (!fromBase64(digits, blob))
        throw Error(Note(PHRASE("core", "The SSH key is not base64. It may have been broken over lines.")));
    return keyFromSshBlob(blob);
}

constexpr std::string_view ssh2Begin = "---- BEGIN SSH2 PUBLIC KEY";
constexpr std::string_view puttyBegin = "PuTTY-User-Key-File-";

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

void listSshLine(std::string_view row, std::uint64_t line, KeyFile& file) {
    if (row.empty() || row.starts_with('#'))
        return;
    file.list(line, [&](ListedKey& listed) {
        if (!readSshLine(row, listed))
            throw Error(Note(PHRASE("core", "The line is not an OpenSSH public key.")));
        const std::string_view withType = trimmed(row.substr(0, findSshBlob(row)));
        const std::size_t end = withType.find_last_of(" \t");
        if (end != std::string_view::npos && listed.restriction.verifies)
            listAllowedSigner(withType.substr(0, end), listed.key, file);
    });
}

} // namespace

KeyRef keyFromSshBlob(ByteView blob) {
    constexpr std::string_view certificate = "-cert-v01@openssh.com";
    ByteCursor fields(blob);
    std::string_view type = asText(takeSshString(fields));
    if (type.ends_with(certificate)) {
        type.remove_suffix(certificate.size());
        takeSshString(fields); // The nonce.
    }
    if (type == "ssh-ed25519" || type == "ssh-ed448")
        return makeCurveKey(curveNamed(type.substr(4)), takeSshString(fields));
    if (type.starts_with("ecdsa-sha2-")) {
        const Curve curve = curveNamed(asText(takeSshString(fields)));
        return makeCurveKey(curve, takeSshString(fields));
    }
    if (type != "ssh-rsa")
        throwOtherKey(type);
    const ByteView exponent = takeSshString(fields);
    return makeRsaKey(takeSshString(fields), exponent);
}

bool readSshLine(std::string_view line, ListedKey& listed) {
    const std::size_t start = findSshBlob(line);
    if (start == std::string_view::npos)
        return false;
    const std::string_view blob = line.substr(start, line.find_first_of(" \t", start) - start);
    listed.addLabel(trimmed(line.substr(start + blob.size())));
    listed.key = keyFromSshBase64(blob);
    if (line.starts_with("@revoked"))
        listed.restriction = Restriction::banned(Restriction::Ban::Revoked);
    return true;
}

bool readSshPrivateKey(ByteView body, ListedKey& listed) {
    constexpr std::string_view magic{"openssh-key-v1\0", 15};
    if (!asText(body).starts_with(magic))
        return false;
    listed.isPrivate = true;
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
    return findSshBlob(withPlainSpaces(head)) != std::string_view::npos;
}

void listSshKeys(TextWindow& text, KeyFile& file) {
    forEachKeyRow(text, 0, [&](std::string_view row, std::uint64_t line) {
        listSshLine(lineContent(withPlainSpaces(row)), line, file);
    });
}

bool startsAsSshRevocations(std::string_view head) {
    return head.starts_with("SSHKRL\n");
}

void refuseSshRevocations(TextWindow&, KeyFile&) {
    throw Refusal(Reason::Unsupported, Note(PHRASE("core", "This is an SSH revocation list, which Sigmill does not "
                                                           "read. Remove it, and the keys that it revokes.")));
}

bool startsAsSshBlocks(std::string_view head) {
    return head.find(ssh2Begin) != std::string_view::npos || trimmed(head).starts_with(puttyBegin);
}

/// Both formats have headers with a colon, and then the public key in base64. PuTTY never encrypts that part.
void listSshBlocks(TextWindow& text, KeyFile& file) {
    std::uint64_t start = 0;
    std::string comment;
    std::string digits;
    bool headerGoesOn = false;
    const auto endBlock = [&](bool isWhole) {
        if (start == 0)
            return;
        file.list(std::exchange(start, 0), [&](ListedKey& listed) {
            const bool isQuoted = comment.size() >= 2 && comment.starts_with('"') && comment.ends_with('"');
            listed.addLabel(isQuoted ? comment.substr(1, comment.size() - 2) : comment);
            if (!isWhole)
                throw Error(Note(PHRASE("core", "The key is cut short.")));
            listed.key = keyFromSshBase64(digits);
        });
        comment.clear();
        digits.clear();
    };
    forEachKeyRow(text, 0, [&](std::string_view row, std::uint64_t line) {
        row = lineContent(row);
        if (row.starts_with(ssh2Begin) || row.starts_with(puttyBegin)) {
            endBlock(false);
            start = line;
        } else if (row.starts_with("---- END") || row.starts_with("Private-Lines:")) {
            endBlock(true);
        } else if (start == 0) {
            if (findSshBlob(row) != std::string_view::npos)
                listSshLine(row, line, file);
        } else if (row.starts_with("Comment:")) {
            comment = trimmed(row.substr(row.find(':') + 1));
        } else if (!headerGoesOn && row.find(':') == std::string_view::npos) {
            limitKeyText(digits.append(row).size());
        }
        headerGoesOn = row.ends_with('\\');
    });
    endBlock(false);
}

} // namespace sigmill
