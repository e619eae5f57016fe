#include "formats/recognition.h"

#include "files/archive.h"
#include "files/stored_file.h"
#include "keys/foreign_formats.h"
#include "keys/key_set.h"
#include "syntax/asn1/cms_file.h"
#include "syntax/asn1/object_scanner.h"
#include "syntax/checksum_list.h"
#include "syntax/csv.h"
#include "syntax/token_search.h"
#include "system/parallel.h"

#include <algorithm>
#include <set>
#include <utility>

namespace sigmill {
namespace {

namespace fs = std::filesystem;

bool hasExtension(const fs::path& path, std::initializer_list<std::string_view> extensions) {
    return std::ranges::find(extensions, contentExtension(path)) != extensions.end();
}

bool isNamedAsSignatures(const fs::path& path) {
    return hasExtension(path, {".csv", ".tsv", ".jsonl", ".ndjson", ".jwt", ".jws", ".sigpack", ".crt", ".cer", ".crl",
                               ".csr", ".der", ".rsp", ".zone"});
}

bool isNamedAsSignedObjects(const fs::path& path) {
    return hasExtension(
        path, {".pem", ".crt", ".cer", ".crl", ".der", ".p7b", ".p7c", ".p7m", ".cms", ".roa", ".mft", ".asa", ".gbr"});
}

/// Titles, comments and ignored columns are signed by nobody, and in such a file they would be run.
bool isNamedAsProgram(const fs::path& path) {
    return hasExtension(path, {".sh",   ".bash", ".zsh", ".py",      ".pl",      ".rb",  ".js",
                               ".mjs",  ".php",  ".lua", ".bat",     ".cmd",     ".ps1", ".vbs",
                               ".html", ".htm",  ".svg", ".desktop", ".service", ".yml", ".yaml"});
}

/// An OpenPGP message has room for unsigned text, as in a comment, so a script must not pass by being one.
bool isNamedAsOpenPgp(const fs::path& path) {
    const std::string name = columnName(path.filename().string());
    return hasExtension(path, {".asc", ".gpg", ".pgp", ".dsc", ".changes", ".buildinfo", ".sha256", ".sha512"}) ||
           std::ranges::any_of(std::array{"inrelease", "sum", "sums", "sum.txt", "sums.txt", "digests"},
                               [&](const char* ending) { return name.ends_with(ending); });
}

bool mayBeSignature(const GivenFile& file) {
    return file.namedAs != nullptr || isNamedAsOpenPgp(file.path);
}

/// Whether a file of certificates or CMS holds nothing else.
bool holdsOnlySignedObjects(Source& source, const std::stop_token& stop) {
    if (source.storedSize(stop).value_or(UINT64_MAX) > maxRecordBytes)
        return false;
    const std::string content = Source(source.path()).readAll(stop);
    TextWindow text(content);
    for (ObjectScanner scanner(text); const auto object = scanner.next();)
        if (object->form == EncodedObject::Form::Text ? !trimmed(object->body).empty() : object->label.ends_with("KEY"))
            return false;
    return true;
}

bool holdsSignedList(Source& source, const std::stop_token& stop) try {
    return startsAsSignedChecksumList(source.head(stop));
} catch (const Error&) {
    // A signature's random bytes may start as a compressed file does.
    return false;
}

/// A log may go on for hours before its first token.
bool holdsTokenAnywhere(const fs::path& path, const std::stop_token& stop) {
    constexpr std::size_t overlap = 1024;
    Source source(path);
    for (TextWindow text(source, stop); text.grow();
         text.drop(text.view().size() - std::min(overlap, text.view().size())))
        if (holdsToken(text.view()))
            return true;
    return false;
}

/// Whether a table that starts so may name files that are signed with EdDSA.
bool mayHoldFiles(std::string_view head, const ReadOptions& options) {
    constexpr std::string_view role = "message_file";
    if (options.keys && options.keys->ofFamily(options.keys->bySize(), Family::Eddsa).empty())
        return false;
    return std::ranges::find(options.columns, role, &ColumnName::role) != options.columns.end() ||
           columnName(head).find(role) != std::string::npos;
}

/// Empty unless it holds CMS or a zone.
std::string_view headOfSignature(Source& source, const std::stop_token& stop) try {
    const std::string_view head = source.head(stop);
    return startsAsCmsFile(head) || startsWithSoa(head) ? head : "";
} catch (const Error&) {
    // A signature's random bytes may start as a compressed file does.
    return "";
}

/// What becomes of one file: it is read in a format, or waits in the ledger, or is exempt if it has neither.
struct Placing {
    const Format* format = nullptr;
    std::optional<FileLedger::Entry> entry;
    /// The run cannot go on as if the file had not been named.
    Note failure;
    /// Its members are read unless a signature covers it.
    bool isArchive = false;
};

class FormatPicker {
public:
    FormatPicker(std::span<const GivenFile> files, ReadContext& context)
        : findings_(context.findings), columns_(context.options.columns), forced_(findFormat(context.options.format)) {
        for (const fs::path& path : context.options.exempt)
            if (std::error_code missing; path == "-" || fs::exists(path, missing))
                for (const ListedFile& file : listFiles({path}))
                    if (file.stamp != FileStamp{})
                        exempt_.insert(identityIn(file.stamp));
        checksFiles_ =
            forced_ == &detachedFormat || (forced_ == nullptr && std::ranges::any_of(files, &GivenFile::isSignature));
    }

    /// Makes the run a check of files, as a signed checksum list does. False if it was one, or a format is forced.
    bool startCheckingFiles() { return forced_ == nullptr && !std::exchange(checksFiles_, true); }

    bool checksFiles() const { return checksFiles_; }
    /// Whether its name rules out that the file is read for records. Its content then only words its own record.
    bool canOnlyBeCovered(const GivenFile& file) const {
        return checksFiles_ && file.size && !file.isSigned && !mayBeSignature(file) &&
               !isNamedAsSignedObjects(file.path) && !exempt_.contains(identityIn(file.stamp));
    }

    /// Thread-safe.
    Placing place(const GivenFile& file, Source& source, const std::stop_token& stop) const {
        const std::string name = file.path.string();
        const bool isExempt = exempt_.contains(identityIn(file.stamp));
        const auto unsignedFile = [&](Note why, Reason reason = Reason::Unsigned, bool isFailure = false) {
            return isExempt ? Placing() : Placing{.entry = {{name, file.stamp, reason, std::move(why), isFailure}}};
        };
        if (file.isSpecial)
            return unsignedFile(Note(PHRASE("core", "%1 is a pipe, a socket or a device, and was not read."), name));
        if (file.isSigned && !file.isSignature &&
            (file.inFolder || forced_ == nullptr || forced_->signedFile != nullptr))
            return unsignedFile(
                Note(PHRASE("core", "The file that is named as the signature of %1 does not cover it."), name));
        // A log has millions of files, which their paths tell apart.
        if (!checksFiles_ && (forced_ == nullptr || forced_ == &ctTileFormat)) {
            if (ctTileFormat.recognises({file.path}))
                return {&ctTileFormat};
            if (file.inFolder && passOverLogFile(file.path, findings_))
                return {};
        }

        const bool isNamedAsSignature = file.namedAs != nullptr;
        if (!file.size && !isNamedAsSignature)
            source.settleHead(stop, [&](std::string_view lines) { return canStartWith({file.path, lines, columns_}); });
        Sample sample{source.path(), !isNamedAsSignature         ? source.head(stop)
                                     : file.stamp != FileStamp{} ? headOfSignature(source, stop)
                                                                 : ""};
        if (!checksFiles_ && isFolderLike(sample) && !isNamedAsProgram(file.path)) {
            Placing archive = unsignedFile(whyUnrecognised(sample));
            archive.isArchive = archive.entry.has_value();
            return archive;
        }
        if (forced_ != nullptr && !file.inFolder && !checksFiles_)
            return {forced_};
        sample.columns = columns_;
        const Format* format = isNamedAsSignature && sample.head.empty() ? file.namedAs : recognise(sample);
        if (!checksFiles_ && forced_ == nullptr && (format == nullptr || format == &jsonLinesFormat) && file.size &&
            sample.head.size() == Source::headSize && startsAsLog(sample) && holdsTokenAnywhere(file.path, stop))
            format = &logFormat;
        const bool holdsKeys = format == nullptr && holdsOnlyKeys(sample);

        const bool isAsn1 = format == &x509Format || format == &cmsFormat;
        // A zone may be called example.pl, and has no text but its comments.
        if (forced_ == nullptr && file.inFolder && format != nullptr && format != &zoneFormat &&
            isNamedAsProgram(file.path) &&
            !(format == &x509Format && !checksFiles_ && holdsOnlySignedObjects(source, stop)))
            return unsignedFile(Note(PHRASE("core", "%1 has no signature beside it."), name));
        if (checksFiles_) {
            if (format != nullptr &&
                (isNamedAsSignature || (format == &openPgpFormat && isNamedAsOpenPgp(file.path) && !isExempt)))
                return {format};
            const bool isWhole = forced_ == nullptr && isAsn1 && isNamedAsSignedObjects(file.path) && !isExempt &&
                                 holdsOnlySignedObjects(source, stop);
            if (isWhole)
                return {format};
            if (format != nullptr || (!holdsKeys && whySignedButUnread(sample).empty()))
                return unsignedFile(Note(PHRASE("core", "%1 has no signature beside it."), name));
        } else if (forced_ != nullptr ? !holdsKeys && (format != nullptr || !isExempt) : format != nullptr) {
            return {forced_ != nullptr ? forced_ : format};
        } else if (!file.inFolder) {
            return {.failure = whyUnrecognised(sample)};
        }
        const bool isDamaged = !checksFiles_ && !holdsKeys && isNamedAsSignatures(file.path);
        if (Note why = holdsKeys ? Note() : whySignedButUnread(sample); !why.empty())
            return unsignedFile(std::move(why),
                                foreignSignedObject(sample.head).empty() ? Reason::Unsigned : Reason::Unsupported,
                                isDamaged);
        if (holdsKeys || isDamaged || isArchive(sample))
            return unsignedFile(whyUnrecognised(sample), Reason::Unsigned, isDamaged);
        return unsignedFile(Note(PHRASE("core", "%1 holds no signatures, and has none beside it."), name));
    }

private:
    /// Whether a slow pipe's first lines are enough to read on by.
    bool canStartWith(const Sample& sample) const {
        if (forced_ != nullptr)
            return forced_->streams && (forced_ == &logFormat || forced_->recognises(sample));
        const Format* format = recognise(sample);
        return format != nullptr && format->streams && format->recognises(sample);
    }

    Findings& findings_;
    std::span<const ColumnName> columns_;
    const Format* forced_;
    /// An output may have been written to since it was listed.
    std::set<FileIdentity> exempt_;
    /// Every file must be a signature, or be covered whole by one.
    bool checksFiles_ = false;
};

/// It may be data that only starts as a compressed file does, and that a signature covers.
FileLedger::Entry unreadableEntry(const GivenFile& file, const Error& error) {
    return {file.path.string(), file.stamp, Reason::Unsigned, error.note(), true};
}

/// Recognising a file takes far longer than hashing it, and most of these turn out to be in a list.
FileLedger::Entry unexaminedEntry(const GivenFile& file, std::shared_ptr<const FormatPicker> picker) {
    return {.path = file.path.string(),
            .stamp = file.stamp,
            .examine = [&file, picker = std::move(picker)](const std::stop_token& stop) {
                try {
                    Source source(file.path);
                    return picker->place(file, source, stop).entry.value();
                } catch (const Error& error) {
                    return unreadableEntry(file, error);
                }
            }};
}

} // namespace

bool mayBeCheckOfFiles(std::span<const GivenFile> files, const ReadOptions& options) {
    return findFormat(options.format) == &detachedFormat || std::ranges::any_of(files, mayBeSignature);
}

Sample sampleOf(Source& source, const std::stop_token& stop) {
    if (signedFileInAnyFormat(source.path()).empty())
        return {source.path(), source.head(stop)};
    return {source.path(), isFile(source.path()) ? headOfSignature(source, stop) : ""};
}

std::vector<RecognisedFile> recogniseFiles(std::span<const GivenFile> files, ReadContext& context, FileLedger& ledger,
                                           const std::stop_token& stop, bool inOrder) {
    // Opening a tiny file again would take as long as parsing it.
    constexpr std::int64_t largestKept = 16 << 10;
    constexpr std::int64_t keptOverhead = 128;
    std::atomic<std::int64_t> roomToKeep = 32 << 20;
    const auto picker = std::make_shared<FormatPicker>(files, context);
    std::atomic<bool> hasSignedList = false;
    std::vector<RecognisedFile> recognised(files.size());
    std::vector<std::unique_ptr<Placing>> unread(files.size());
    const auto examine = [&](std::size_t index) {
        const GivenFile& file = files[index];
        recognised[index] = {};
        if (picker->canOnlyBeCovered(file)) {
            unread[index] = std::make_unique<Placing>(Placing{.entry = unexaminedEntry(file, picker)});
            return;
        }
        Source source(file.path, context.options.digests);
        Placing placing;
        try {
            placing = picker->place(file, source, stop);
            const bool isTable = placing.format != nullptr && placing.format->streams;
            source.signedBytes =
                isTable && mayHoldFiles(source.head(stop), context.options) ? Source::anyBytes : file.signedBytes;
            if ((placing.format == &openPgpFormat && isNamedAsOpenPgp(file.path)) ||
                (placing.format == &detachedFormat && !file.isSignature))
                if (file.size && holdsSignedList(source, stop))
                    hasSignedList = true;
        } catch (const Error& unreadable) {
            if (file.inFolder)
                placing.entry = unreadableEntry(file, unreadable);
            else
                placing.failure = unreadable.note();
        }
        if (const auto size = static_cast<std::int64_t>(file.size.value_or(largestKept + 1));
            placing.format != nullptr && size <= largestKept && (roomToKeep -= size + keptOverhead) > 0)
            source.closeAndKeep();
        else
            source.close();
        if (placing.format != nullptr) {
            recognised[index] = {std::move(source), placing.format, file.size.value_or(0)};
            unread[index].reset();
            return;
        }
        if (placing.isArchive && placing.entry) {
            placing.entry->archive = std::make_shared<Source>(std::move(source));
            placing.entry->archiveSize = file.size;
        }
        unread[index] = std::make_unique<Placing>(std::move(placing));
    };
    const auto examineAll = [&](const auto& isDue) {
        const auto examineIfDue = [&](std::size_t index) {
            if (files[index].size && isDue(index))
                examine(index);
        };
        runShortTasks(files.size(), examineIfDue, stop, inOrder ? 1 : 0);
    };
    // A signed list makes the run a check of files, so whatever may be one comes first.
    if (!picker->checksFiles())
        examineAll([&](std::size_t index) { return mayBeSignature(files[index]); });
    const bool startsOver = hasSignedList && picker->startCheckingFiles();
    examineAll(
        [&](std::size_t index) { return startsOver || (recognised[index].format == nullptr && !unread[index]); });

    // An archive is watched as a whole.
    const bool watches = !files.empty() && Archive::holding(files.front().path) == nullptr;
    for (std::size_t index = 0; index < files.size(); ++index) {
        const GivenFile& file = files[index];
        if (!file.size)
            examine(index);
        const std::unique_ptr<Placing> placing = std::move(unread[index]);
        if (watches && file.stamp != FileStamp{} && (!placing || placing->entry))
            context.findings.watch(file.path, file.stamp);
        // A checksum list is read again after its signature was checked, even if it was not named.
        if (file.signsUnnamed)
            context.findings.watch(signedFileInAnyFormat(file.path), stampOf(signedFileInAnyFormat(file.path)));
        if (placing && placing->entry)
            ledger.add(std::move(*placing->entry));
        else if (placing && !placing->failure.empty())
            context.findings.fail(placing->failure);
    }
    std::erase_if(recognised, [](const RecognisedFile& file) { return file.format == nullptr; });
    return recognised;
}

} // namespace sigmill
