#include "formats/ct/bookkeeping.h"

#include "base/encoding.h"
#include "files/stored_file.h"
#include "formats/ct/log_entry.h"
#include "formats/ct/log_folder.h"
#include "formats/format_table.h"
#include "syntax/asn1/x509.h"
#include "syntax/csv.h"
#include "syntax/json.h"

#include <algorithm>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t treeHashSize = 32;

/// Empty if the file cannot be read.
std::string readLogFile(const fs::path& file, const std::stop_token& stop = {}) {
    try {
        return isFile(file) ? Source(file).readAll(stop, maxRecordBytes) : "";
    } catch (const Error&) {
        return {};
    }
}

bool hasDataTiles(const fs::path& log) {
    return anyFileIn(log / "tile/data", FolderDepth::All, [](const fs::path& file) {
        const auto tile = dataTilePath(file);
        return tile && tile->number;
    });
}

/// Hashes may start as a compressed file does, so the bytes are taken as they lie. One hash in 10^13 is plain text.
bool isHashTile(const fs::path& file, std::uint64_t width) {
    std::string hashes;
    if (file.has_extension())
        hashes = readLogFile(file);
    else
        readStoredFile(file, nullptr, {},
                       [&](ByteView piece) { return (hashes += asText(piece)).size() <= width * treeHashSize; });
    const auto isText = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
    for (std::size_t at = 0; at < hashes.size(); at += treeHashSize)
        if (std::ranges::all_of(std::string_view(hashes).substr(at, treeHashSize), isText))
            return false;
    return width > 0 && hashes.size() == width * treeHashSize;
}

/// Sunlight writes a line of JSON for each entry.
bool isNamesTile(const fs::path& file, std::uint64_t width) {
    const std::string text = readLogFile(file);
    JsonParser parser;
    std::uint64_t count = 0;
    for (CsvRows lines(text, 0); const auto line = lines.next(); ++count)
        if (const auto entry = parser.parse(*line); !entry || !entry->find("Timestamp"))
            return false;
    return width > 0 && count == width;
}

bool isIssuerFile(const fs::path& file) {
    try {
        return parseX509(asBytes(readIssuerFile(file, {}))).kind == X509Object::Kind::Certificate;
    } catch (const Error&) {
        return false;
    }
}

} // namespace

/// C2SP's tlog-checkpoint, without extension lines, as static-ct-api demands.
std::optional<std::uint64_t> checkpointSize(const fs::path& log) {
    const std::string text = readLogFile(log / "checkpoint");
    std::vector<std::string_view> lines;
    for (CsvRows rows(text, 0); const auto line = rows.next();)
        lines.push_back(*line);
    Bytes bytes;
    const auto isSignature = [&](std::string_view line) {
        return line.starts_with("\xe2\x80\x94 ") && std::ranges::count(line, ' ') == 2 &&
               fromBase64(line.substr(line.rfind(' ') + 1), bytes);
    };
    // The origin, the size and the root. The blank line after them is no row.
    constexpr std::ptrdiff_t headLines = 3;
    if (std::ssize(lines) <= headLines || !fromBase64(lines[2], bytes) || bytes.size() != treeHashSize ||
        !std::all_of(lines.begin() + headLines, lines.end(), isSignature))
        return std::nullopt;
    return decimalOf(lines[1]);
}

std::string readIssuerFile(const fs::path& file, const std::stop_token& stop) {
    const std::string content = readLogFile(file, stop);
    return toHex(digestOf(Hash::Sha256, asBytes(content)).view()) == file.filename().string() ? content : "";
}

bool passOverLogFile(const fs::path& file, Findings& findings) {
    const fs::path folder = file.parent_path();
    if (const auto tile = tilePathOf(file)) {
        const bool isOfLog = tile->level == "names" ? isNamesTile(file, tile->width)
                                                    : decimalOf(tile->level) && isHashTile(file, tile->width);
        if (!isOfLog || !tile->number || !hasDataTiles(tile->log))
            return false;
        findings.remark(Note(PHRASE("core", "The tiles in %1 hold no signatures, and were not checked."),
                             (tile->log / "tile" / tile->level).string()));
    } else if (file.filename() == "checkpoint" && checkpointSize(folder) && hasDataTiles(folder)) {
        findings.remark(
            Note(PHRASE("core", "%1 was not checked: Sigmill leaves out a log's own proofs."), file.string()));
    } else if (folder.filename() == "issuer" && hasDataTiles(folder.parent_path()) && isIssuerFile(file)) {
        findings.remark(Note(PHRASE("core", "The certificates in %1 only supply issuers. To check them, name the "
                                            "folder with --format x509."),
                             folder.string()));
    } else {
        return false;
    }
    return true;
}

} // namespace sigmill
