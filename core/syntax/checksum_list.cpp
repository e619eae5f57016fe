#include "syntax/checksum_list.h"

#include "base/encoding.h"
#include "syntax/armour.h"
#include "syntax/csv.h"
#include "syntax/minisign.h"
#include "system/unicode.h"

#include <unordered_map>

namespace sigmill {
namespace {

constexpr std::size_t md5Size = 16;

/// Sets the digest, and the hash that its length stands for.
bool readBareDigest(std::string_view digits, ListedChecksum& entry) {
    if (!fromHex(digits, entry.digest))
        return false;
    for (const Hash hash : {Hash::Sha1, Hash::Sha224, Hash::Sha256, Hash::Sha384, Hash::Sha512})
        if (digestSize(hash) == entry.digest.size())
            entry.hash = hash;
    return entry.hash || entry.digest.size() == md5Size;
}

/// "DIGEST  NAME" or "DIGEST *NAME".
bool readGnuChecksum(std::string_view line, ListedChecksum& entry) {
    const std::size_t space = line.find(' ');
    if (space == std::string_view::npos || !readBareDigest(line.substr(0, space), entry))
        return false;
    line.remove_prefix(space + 1);
    entry.name = line.substr(line.starts_with(' ') || line.starts_with('*') ? 1 : 0);
    return true;
}

/// "SHA256 (NAME) = DIGEST", which OpenSSL writes with fewer spaces and OpenBSD also in base64.
bool readBsdChecksum(std::string_view line, ListedChecksum& entry) {
    const std::size_t open = line.find('(');
    const std::size_t close = line.rfind(')');
    if (close == std::string_view::npos || open >= close || !trimmed(line.substr(close + 1)).starts_with('='))
        return false;
    const std::string_view tag = trimmed(line.substr(0, open));
    const std::string_view digits = trimmed(trimmed(line.substr(close + 1)).substr(1));
    entry.name = line.substr(open + 1, close - open - 1);
    entry.hash = parseHash(tag);
    return tag.find(' ') == std::string_view::npos &&
           (fromHex(digits, entry.digest) || fromBase64(digits, entry.digest)) &&
           (entry.hash ? entry.digest.size() == digestSize(*entry.hash) : entry.digest.size() >= md5Size);
}

/// After a leading backslash, a name's backslashes and line endings are escaped.
std::optional<ListedChecksum> checksumIn(std::string_view line) {
    const bool isEscaped = line.starts_with('\\');
    line.remove_prefix(isEscaped ? 1 : 0);
    ListedChecksum entry;
    if ((!readGnuChecksum(line, entry) && !readBsdChecksum(line, entry)) || entry.name.empty())
        return std::nullopt;
    std::string name;
    for (std::size_t at = 0; isEscaped && at < entry.name.size(); ++at) {
        const bool isEscape = entry.name[at] == '\\';
        const char letter = entry.name[at += isEscape ? 1 : 0];
        name += !isEscape ? letter : letter == 'n' ? '\n' : letter == 'r' ? '\r' : letter;
    }
    if (isEscaped)
        entry.name = name;
    return entry;
}

/// A field of a Release, .dsc or .changes file whose further lines are " DIGEST SIZE NAME".
bool opensChecksumField(std::string_view line) {
    constexpr std::array<std::string_view, 7> fields{
        "MD5Sum:", "SHA1:", "SHA256:", "SHA512:", "Checksums-Sha1:", "Checksums-Sha256:", "Checksums-Sha512:"};
    return std::ranges::count(fields, trimmed(line)) > 0 && !line.starts_with(' ');
}

std::optional<ListedChecksum> checksumInField(std::string_view line) {
    const auto takeWord = [&line] {
        line = trimmed(line);
        const std::string_view word = line.substr(0, line.find(' '));
        line.remove_prefix(word.size());
        return word;
    };
    ListedChecksum entry;
    // The digest also fixes the size.
    if (!readBareDigest(takeWord(), entry) || takeWord().empty() || trimmed(line).empty())
        return std::nullopt;
    entry.name = trimmed(line);
    return entry;
}

bool isListComment(std::string_view line) {
    // FreeBSD's lists give each file's size too.
    return trimmed(line).empty() || line.starts_with('#') || line.starts_with("SIZE (");
}

std::string_view firstListLine(std::string_view text) {
    for (LineCursor lines(text); !lines.atEnd();)
        if (const std::string_view line = lines.take(); !isListComment(line))
            return line;
    return {};
}

bool isControlFile(std::string_view text) {
    const std::string_view first = firstListLine(text);
    if (first.find(':') >= first.find(' '))
        return false;
    for (LineCursor lines(text); !lines.atEnd();)
        if (opensChecksumField(lines.take()))
            return true;
    return false;
}

std::string_view withoutUtf8Mark(std::string_view text) {
    return text.substr(text.starts_with(utf8Mark) ? utf8Mark.size() : 0);
}

void keepStrongest(std::vector<ListedChecksum>& entries) {
    const auto strength = [](const ListedChecksum& entry) { return entry.hash ? entry.digest.size() : 0; };
    std::unordered_map<std::string, std::size_t> strongest;
    for (const ListedChecksum& entry : entries) {
        std::size_t& best = strongest[entry.name];
        best = std::max(best, strength(entry));
    }
    std::erase_if(entries, [&](const ListedChecksum& entry) { return strength(entry) < strongest[entry.name]; });
}

} // namespace

bool startsAsChecksumList(std::string_view text) {
    text = withoutUtf8Mark(text).substr(0, checksumListHead);
    // As PowerShell writes it.
    if (std::string narrow; text.starts_with("\xff\xfe"))
        return appendAsUtf8(text, std::endian::little, narrow) && startsAsChecksumList(narrow);
    return checksumIn(firstListLine(text)) || isControlFile(text);
}

bool startsAsSignedChecksumList(std::string_view head) {
    LineCursor lines(lineContent(head));
    if (const std::string_view first = lines.take(); minisign::isComment(first))
        lines.take();
    else if (armourLabel(first) != "PGP SIGNED MESSAGE")
        return false;
    else
        while (!trimmed(lines.take()).empty()) {
        }
    return startsAsChecksumList(lines.rest());
}

ChecksumList parseChecksumList(std::string_view text, std::uint64_t firstLine, std::string_view fileName) {
    text = withoutUtf8Mark(text);
    const bool hasFields = isControlFile(text.substr(0, checksumListHead));
    const std::string folded = columnName(fileName);
    const bool isBlake2 = folded.find("b2sum") != std::string::npos || folded.find("blake") != std::string::npos;
    ChecksumList list;
    bool isInChecksumField = false;
    for (LineCursor lines(text, firstLine); !lines.atEnd();) {
        const std::string_view line = lines.take();
        if (hasFields && !line.starts_with(' '))
            isInChecksumField = opensChecksumField(line);
        if (isListComment(line) || (hasFields && !(isInChecksumField && line.starts_with(' '))))
            continue;
        auto entry = hasFields ? checksumInField(line) : checksumIn(line);
        list.otherLines += entry ? 0 : 1;
        if (entry) {
            entry->line = lines.line();
            entry->hash = isBlake2 ? std::nullopt : entry->hash;
            list.entries.push_back(*std::move(entry));
        }
    }
    keepStrongest(list.entries);
    return list;
}

} // namespace sigmill
