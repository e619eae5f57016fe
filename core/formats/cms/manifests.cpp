#include "formats/cms/manifests.h"

#include "files/stored_file.h"
#include "formats/x509/object_decoding.h"
#include "input/record_builder.h"
#include "syntax/asn1/identifiers.h"
#include "syntax/time.h"

#include <algorithm>

namespace sigmill {
namespace {

/// The key identifiers of the CAs that have to list the file: of all its certificates, since anyone can embed more.
/// None if it is no RPKI object, or a trust anchor.
std::set<std::string> publishersOf(const std::filesystem::path& file, const std::stop_token& stop) try {
    const std::string extension = file.extension().string();
    if (extension == ".mft" || (extension != ".cer" && extension != ".crl" && !isRpkiMessageExtension(extension)))
        return {};
    const std::string der = Source(file).readAll(stop, maxRecordBytes);
    std::set<std::string> keyIds;
    forEachX509In({.body = der}, [&](const X509Object& object) {
        if (asText(object.authorityKeyId) != asText(object.subjectKeyId))
            keyIds.emplace(asText(object.authorityKeyId));
    });
    return keyIds;
} catch (const Error&) {
    return {};
}

} // namespace

bool isRpkiMessageExtension(std::string_view extension) {
    // IANA's RPKI Repository Name Schemes.
    constexpr std::array<std::string_view, 6> extensions{".roa", ".mft", ".asa", ".gbr", ".tak", ".spl"};
    return std::ranges::find(extensions, extension) != extensions.end();
}

Breach ManifestJudge::check(const SignedData& data, ByteView issuer, const std::filesystem::path& file,
                            const std::stop_token& stop) {
    if (asText(data.contentType) != "\x2a\x86\x48\x86\xf7\x0d\x01\x09\x10\x01\x1a" || !data.content)
        return {};
    const Note damaged(PHRASE("core", "The manifest's dates or its list of files cannot be read."));
    Bytes storage;
    Listing listed;
    std::optional<std::int64_t> thisUpdate;
    std::optional<std::int64_t> nextUpdate;
    try {
        // RFC 9286, 4.2.
        DerReader fields = DerReader(data.joinedContent(storage)).enter();
        fields.takeIf(DerTag::Explicit0);
        fields.take(DerTag::Integer);
        thisUpdate = secondsOf(fields.take().whole);
        nextUpdate = secondsOf(fields.take().whole);
        if (digestAlgorithmOf(fields.take(DerTag::Oid).whole) != Hash::Sha256 || !thisUpdate || !nextUpdate)
            throwDamagedDer();
        for (DerReader list = fields.enter(); !list.atEnd();) {
            DerReader entry = list.enter();
            const std::string_view name = asText(entry.take(DerTag::Ia5String).content);
            const std::string_view bits = asText(entry.take(DerTag::BitString).content);
            if (!bits.starts_with('\0') || !listed.emplace(name, bits.substr(1)).second)
                throwDamagedDer();
        }
        fields.finish();
    } catch (const Error&) {
        throw Error(damaged);
    }
    // RFC 9286, 6.3.
    if (const Reason untimely =
            RecordBuilder::timelinessAt(options_.documentTime().value_or(options_.now), thisUpdate, nextUpdate);
        untimely != Reason::None)
        return {untimely, Note(PHRASE("core", "It counts from %1 to %2."), rfc3339(thisUpdate), rfc3339(nextUpdate))};
    return file != "-" && isFile(file) ? checkFolder(listed, issuer, file, stop) : Breach();
}

/// RFC 9286, 6.4 and 6.5. It goes by the folder's names, so a listed one leads nowhere else.
Breach ManifestJudge::checkFolder(const Listing& listed, ByteView issuer, const std::filesystem::path& manifest,
                                  const std::stop_token& stop) {
    if (folder_ != manifest.parent_path()) {
        files_.clear();
        anyFileIn(folder_.emplace(manifest.parent_path()), FolderDepth::Top, [this](const std::filesystem::path& file) {
            files_[file];
            return false;
        });
    }
    std::set<std::string_view> hashes;
    for (const auto& entry : listed)
        hashes.insert(entry.second);
    std::set<std::string_view> absent = hashes;
    for (auto& [file, publishers] : files_) {
        const std::string name = file.filename().string();
        const auto entry = listed.find(name);
        if (entry == listed.end()) {
            if (!publishers)
                publishers = publishersOf(file, stop);
            if (issuer.empty() || !publishers->contains(std::string(asText(issuer))))
                continue;
        }
        const Digest digest = storedDigest(Hash::Sha256, file, nullptr, stop);
        const std::string_view hash = asText(digest.view());
        if (entry != listed.end() ? entry->second != hash : !hashes.contains(hash))
            return {Reason::Mismatch,
                    Note(entry != listed.end()
                             ? PHRASE("core", "%1 does not have the hash that this manifest lists.")
                             : PHRASE("core", "%1 is from this manifest's CA, but is not listed in it."),
                         name)};
        absent.erase(hash);
    }
    if (absent.empty())
        return {};
    Note note(PHRASE("core", "Files that %1 lists, and that are not beside it: %2."), manifest.string(), absent.size());
    options_.strict ? findings_.fail(std::move(note)) : findings_.remark(std::move(note));
    return {};
}

} // namespace sigmill
