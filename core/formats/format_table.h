// Every signature format, and which of them reads a file.
#pragma once

#include "input/reader.h"

namespace sigmill {

extern const Format packFormat;
extern const Format csvFormat;
extern const Format tsvFormat;
extern const Format jsonLinesFormat;
extern const Format jsonFormat;
extern const Format jwtFormat;
extern const Format logFormat;
extern const Format detachedFormat;
extern const Format openPgpFormat;
extern const Format x509Format;
extern const Format cmsFormat;
extern const Format cavpFormat;
extern const Format zoneFormat;
extern const Format ctJsonFormat;
extern const Format ctTileFormat;

std::span<const Format* const> allFormats();
/// Null if there is none.
const Format* findFormat(std::string_view name);
const Format* recognise(const Sample& sample);
/// Whether the text starts as most zones do, and no file of another format.
bool startsWithSoa(std::string_view head);
/// Whether its first lines have times, as a log's do. Its tokens may come later.
bool startsAsLog(const Sample& sample);
/// Tar, zip, or a workbook. An uncompressed member may look like a table, but reading it would miss the others.
bool isArchive(const Sample& sample);
/// One of those that is no workbook, and is read like a folder.
bool isFolderLike(const Sample& sample);
/// For a file that no format recognises. A table of signatures that brings its keys but lacks a column is no key file.
bool holdsOnlyKeys(const Sample& sample);
/// Accounts for a file in a folder if it is a CT log's and holds no entries. Its bytes could pass for any format's.
bool passOverLogFile(const std::filesystem::path& file, Findings& findings);
/// Looks at the paths of all data tiles together, and reports the entries that their logs lack. Returns for each file
/// the path of the longer tile that supersedes it, or null.
std::vector<const std::filesystem::path*> planTiles(std::span<const Source> files, ReadContext& context);
/// Whether the reader of certificates looks for keys, for which it must see all of the input.
bool searchesForIssuers(const ReadOptions& options);
/// What to tell the user about a file that no format recognises.
Note whyUnrecognised(const Sample& sample);
/// The part of that which is about files that plainly hold signatures. Empty for any other.
Note whySignedButUnread(const Sample& sample);

/// In lower case, with its dot, and without that of the compression: ".csv" for "A.CSV.gz".
std::string contentExtension(const std::filesystem::path& path);
/// Has a column of `--message` stand for the message, by which tables are recognised. Throws UsageError.
void nameMessageColumn(ReadOptions& options);
/// Whether a text has a header that names a signature, a message or a token.
bool hasEssentialColumn(std::string_view head);
/// Whether a file starts with such a header and a row, but lacks a column.
bool startsAsIncompleteTable(const Sample& sample);
/// What a file lacks that looks like a table, or like JSON records, but is not recognised. Empty for any other file.
Note missingColumns(const Sample& sample);
Note missingMembers(const Sample& sample);

} // namespace sigmill
