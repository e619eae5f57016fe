#include "files/archive_reader.h"
#include "files/stored_file.h"
#include "formats/format_table.h"
#include "keys/foreign_formats.h"
#include "keys/load_keys.h"
#include "syntax/csv.h"
#include "syntax/token_search.h"

#include <algorithm>
#include <array>

namespace sigmill {

bool isArchive(const Sample& sample) {
    return startsAsTarOrZip(sample.head) || sample.head.starts_with("\xd0\xcf\x11\xe0");
}

bool isFolderLike(const Sample& sample) {
    const auto mentions = [&](std::string_view name) { return sample.head.find(name) != std::string_view::npos; };
    return startsAsTarOrZip(sample.head) &&
           !(sample.head.starts_with("PK") && (mentions("[Content_Types].xml") || mentions("xl/workbook.xml") ||
                                               mentions("application/vnd.oasis.opendocument")));
}

bool holdsOnlyKeys(const Sample& sample) {
    return !isArchive(sample) && recogniseKeys(sample.head) && !hasEssentialColumn(sample.head);
}

Note whySignedButUnread(const Sample& sample) {
    const std::string file = sample.path.string();
    if (const Note kind = foreignSignedObject(sample.head); !kind.empty())
        return withCause(Note(PHRASE("core", "%1 was not checked."), file), kind);
    constexpr std::array<std::string_view, 8> cmsExtensions{".p7b", ".p7c", ".p7m", ".cms",
                                                            ".roa", ".mft", ".asa", ".gbr"};
    if (std::ranges::find(cmsExtensions, contentExtension(sample.path)) != cmsExtensions.end())
        return Note(PHRASE("core", "%1 is named as CMS but does not start as it, and was not checked."), file);
    if (Bytes scratch; !findToken(sample.head, scratch).empty())
        return Note(
                   PHRASE(
                       "core",
                       "%1 has tokens among other text. Read it with --format log, or name their column with --column token=NAME."),
                   file)
            .tagged(NoteTag::ReadAsLog)
            .tagged(NoteTag::MapColumns);
    return startsAsIncompleteTable(sample) ? missingColumns(sample) : Note();
}

Note whyUnrecognised(const Sample& sample) {
    const std::string file = sample.path.string();
    const std::string_view head = sample.head;
    if (trimmed(head).empty())
        return Note(PHRASE("core", "%1 is empty."), file);
    if (holdsOnlyKeys(sample))
        return Note(PHRASE("core", "%1 holds keys and no signatures. Load it with --keys."), file);
    if (isFile(file + ".sig"))
        return Note(PHRASE("core", "%1 holds no signatures. To check the one beside it, name %1.sig."), file);
    if (isFolderLike(sample))
        return Note(PHRASE("core", "%1 has no signature beside it."), file);
    if (isArchive(sample))
        return Note(PHRASE("core", "%1 is a workbook or a document. Save the sheet as CSV."), file);
    if (head.size() >= 4 &&
        ((head[0] == 0 && head[1] != 0 && head[2] == 0) || (head[0] != 0 && head[1] == 0 && head[3] == 0)))
        return Note(PHRASE("core", "%1 looks like UTF-16 without a byte-order mark. Save it as UTF-8."), file);
    if (Note why = whySignedButUnread(sample); !why.empty())
        return why;
    if (Note missing = missingMembers(sample); !missing.empty())
        return missing;
    if (trimmed(head).starts_with('{') || trimmed(head).starts_with("[{") || contentExtension(sample.path) == ".json")
        return Note(PHRASE("core", "%1 has no JSON record with a signature and a message, or with a token."), file);
    if (Note missing = missingColumns(sample); !missing.empty())
        return missing;
    return Note(
        PHRASE(
            "core",
            "%1 is in no format that Sigmill reads. It takes CSV, TSV, JSON and JSON Lines tables with a signature and a message column, JWTs, logs, X.509 certificates, CRLs and requests, CMS and PKCS#7, DNSSEC zones, NIST CAVP files, NAME.sig beside NAME, OpenPGP, SSH and minisign signatures, and packs."),
        file);
}

std::string contentExtension(const std::filesystem::path& path) {
    const std::string last = columnName(path.extension().string());
    return last == ".gz" || last == ".zst" || last == ".xz" || last == ".bz2"
               ? columnName(path.stem().extension().string())
               : last;
}

} // namespace sigmill
