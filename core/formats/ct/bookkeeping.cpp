#include "formats/ct/bookkeeping.h"

#include "base/encoding.h"
#include "files/stored_file.h"
#include "formats/ct/checkpoint.h"
#include "formats/ct/log_folder.h"
#include "formats/format_table.h"
#include "syntax/asn1/x509.h"
#include "syntax/csv.h"
#include "syntax/json.h"
#include "syntax/number.h"
#include "system/paths.h"

#include <algorithm>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t treeHashSize = 32;

bool hasDataTiles(const fs::path& log) {
    return anyFileIn(log / "tile/data", FolderDepth::All, [](const fs::path& file) {
        const auto tile = dataTilePath(file);
        return tile && tile->number;
    });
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

std::string readLogFile(const fs::path& file, const std::stop_token& stop) try {
    return isFile(file) ? Source(file).readAll(stop, maxRecordBytes) : "";
} catch (const Error&) {
    return {};
}

/// Hashes may start as a compressed file does, so the bytes are taken as they lie. One hash in 10^13 is plain text.
std::string readHashTile(const fs::path& file, std::uint64_t width) try {
    std::string hashes;
    if (file.has_extension())
        hashes = readLogFile(file);
    else
        readStoredFile(file, nullptr, {},
                       [&](ByteView piece) { return (hashes += asText(piece)).size() <= width * treeHashSize; });
    const auto isText = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
    for (std::size_t at = 0; at < hashes.size(); at += treeHashSize)
        if (std::ranges::all_of(std::string_view(hashes).substr(at, treeHashSize), isText))
            return {};
    return hashes.size() == width * treeHashSize ? hashes : "";
} catch (const Error&) {
    return {};
}

bool isLogsCheckpoint(const fs::path& file) {
    return textOf(file).ends_with("checkpoint") && file.filename() == "checkpoint" &&
           readCheckpoint(file.parent_path()) && hasDataTiles(file.parent_path());
}

std::string readIssuerFile(const fs::path& file, const std::stop_token& stop) {
    const std::string content = readLogFile(file, stop);
    return toHex(digestOf(Hash::Sha256, asBytes(content)).view()) == file.filename().string() ? content : "";
}

bool passOverLogFile(const fs::path& file, Findings& findings) {
    const fs::path folder = file.parent_path();
    if (const auto tile = tilePathOf(file)) {
        const bool isOfLog = tile->level == "names"
                                 ? isNamesTile(file, tile->width)
                                 : parseNumber<std::uint64_t>(tile->level) && !readHashTile(file, tile->width).empty();
        if (!isOfLog || !tile->number || !hasDataTiles(tile->log))
            return false;
        if (tile->level == "names")
            findings.remark(Note(PHRASE("core", "The tiles in %1 hold no signatures, and were not checked."),
                                 (tile->log / "tile" / tile->level).string()));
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
